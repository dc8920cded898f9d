import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { AppEvent, MenuCommand } from '../../shared/contract/contract.ts';
import { PAGE_NAMES } from '../../shared/pageNames.ts';
import { backUpWorkspace } from './backUpWorkspace.ts';
import { chooseWorkspace, openWorkspace } from './chooseWorkspace.ts';
import { SAVE_COMMANDS } from './openPackage.ts';
import { readPreferences } from './preferences.ts';
import type { WorkspaceHost } from './workspaceHost.ts';

/** Called again whenever the list of recent workspaces changes. */
export function showMenu(window: BrowserWindow, host: WorkspaceHost, emit: (event: AppEvent) => void): void {
  const command = (label: string, name: MenuCommand, accelerator?: string): MenuItemConstructorOptions => ({
    id: name,
    label,
    accelerator,
    enabled: Menu.getApplicationMenu()?.getMenuItemById(name)?.enabled ?? !SAVE_COMMANDS.includes(name),
    click: () => emit({ type: 'menu', command: name }),
  });
  const recent = readPreferences()
    .recentWorkspaces.filter((directory) => directory !== host.directory)
    .map((directory) => ({
      // A single ampersand would mark the next letter as the entry's key.
      label: directory.replaceAll('&', '&&'),
      click: () => void openWorkspace('Open', directory, window, host),
    }));
  const pages = PAGE_NAMES.map((page, index) => ({
    label: page,
    accelerator: `CmdOrCtrl+${index + 1}`,
    click: () => emit({ type: 'showPage', page }),
  }));
  const menu = Menu.buildFromTemplate([
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' as const }] : []),
    {
      label: '&File',
      submenu: [
        { label: 'New Workspace…', click: () => void chooseWorkspace('New', window, host) },
        {
          label: 'Open Workspace…',
          accelerator: 'CmdOrCtrl+O',
          click: () => void chooseWorkspace('Open', window, host),
        },
        { id: 'recent', label: 'Recent Workspaces', enabled: recent.length > 0, submenu: recent },
        {
          label: 'Back Up Workspace…',
          accelerator: 'CmdOrCtrl+B',
          click: () => void backUpWorkspace(window, host, emit),
        },
        { type: 'separator' },
        command('New Package', 'newPackage', 'CmdOrCtrl+N'),
        command('Open Package…', 'openPackage', 'CmdOrCtrl+Shift+O'),
        command('Save Package', 'savePackage', 'CmdOrCtrl+S'),
        command('Save Package As…', 'savePackageAs', 'CmdOrCtrl+Shift+S'),
        { type: 'separator' },
        command('Export Site Settings…', 'exportSettings'),
        command('Load Site Settings…', 'loadSettings'),
        { type: 'separator' },
        { role: 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...pages,
        { type: 'separator' },
        command('Refresh', 'refresh', 'F5'),
        { type: 'separator' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
      ],
    },
    {
      label: '&Task',
      submenu: [
        command('Configuration synchronization', 'synchronize', 'CmdOrCtrl+Shift+Y'),
        command('Web server log import', 'importLogs', 'CmdOrCtrl+I'),
        command('Transaction data import', 'importOrders'),
        command('Profile data import', 'importProfiles'),
        command('Report preparation', 'prepareReports'),
        command('Apply current rules to past imports', 'reapplyRules', 'CmdOrCtrl+Shift+R'),
        command('Data deletion', 'deleteData'),
      ],
    },
    { label: '&Help', role: 'help', submenu: [command('About Winnow', 'about')] },
  ]);
  Menu.setApplicationMenu(menu);
}
