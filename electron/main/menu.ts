import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { AppEvent, MenuCommand } from '../../shared/contract/contract.ts';
import { chooseWorkspace } from './chooseWorkspace.ts';
import { SAVE_COMMANDS } from './openPackage.ts';
import type { WorkspaceHost } from './workspaceHost.ts';

export function buildMenu(window: BrowserWindow, host: WorkspaceHost, emit: (event: AppEvent) => void): Menu {
  const command = (label: string, name: MenuCommand, accelerator?: string): MenuItemConstructorOptions => ({
    id: name,
    label,
    accelerator,
    enabled: !SAVE_COMMANDS.includes(name),
    click: () => emit({ type: 'menu', command: name }),
  });
  return Menu.buildFromTemplate([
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
    { label: '&View', submenu: [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }] },
    {
      label: '&Task',
      submenu: [
        command('Configuration synchronization', 'synchronize'),
        command('Web server log import', 'importLogs', 'CmdOrCtrl+I'),
        command('Transaction data import', 'importOrders'),
        command('Profile data import', 'importProfiles'),
        command('Report preparation', 'prepareReports'),
        command('Apply current rules to past imports', 'reapplyRules'),
        command('Data deletion', 'deleteData'),
      ],
    },
  ]);
}
