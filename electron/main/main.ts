import { app, dialog } from 'electron';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { AppEvent } from '../../shared/contract/contract.ts';
import { defaultWorkspaceDirectory } from '../core/defaultWorkspace.ts';
import { EVENT_CHANNEL } from '../preload/ipcNames.ts';
import { isWorkspace } from './chooseWorkspace.ts';
import { lockWorkspace } from './instanceLock.ts';
import { answerRequests } from './ipc.ts';
import { showMenu } from './menu.ts';
import { readPreferences, rememberWorkspace } from './preferences.ts';
import { mayStopWork, recoverFromCrashes } from './questions.ts';
import { lockDown } from './security.ts';
import { bringForward, createWindow } from './window.ts';
import { WorkspaceHost } from './workspaceHost.ts';

interface FirstWorkspace {
  directory: string;
  /** The last workspace, if it should have been reopened but has gone. */
  missing?: string;
}

function firstWorkspace(): FirstWorkspace {
  // Not strict, because Chromium's own switches share the command line.
  const options = { workspace: { type: 'string' } } as const;
  const { workspace } = parseArgs({ args: process.argv.slice(1), options, strict: false }).values;
  if (workspace && typeof workspace === 'string') return { directory: resolve(workspace) };
  const directory = resolve(defaultWorkspaceDirectory());
  const last = readPreferences().recentWorkspaces.at(0);
  if (process.env.WINNOW_WORKSPACE || !last || last === directory) return { directory };
  return isWorkspace(last) ? { directory: last } : { directory, missing: last };
}

function start({ directory, missing }: FirstWorkspace): void {
  const window = createWindow();
  const emit = (event: AppEvent): void => {
    if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(EVENT_CHANNEL, event);
  };
  const host = new WorkspaceHost(directory, emit, (opened) => {
    rememberWorkspace(opened);
    showMenu(window, host, emit);
  });
  answerRequests(window, host);
  showMenu(window, host, emit);
  recoverFromCrashes(window, host);
  host.start();
  window.once('show', () => {
    host.engines.task.start();
    if (!missing) return;
    const detail = `${missing} has moved, or its drive is not connected. Winnow has opened its own workspace instead.`;
    void dialog.showMessageBox(window, { type: 'warning', message: 'The last workspace was not found.', detail });
  });
  window.on('close', (event) => {
    if (!event.defaultPrevented && !mayStopWork(window, host, 'Close')) event.preventDefault();
  });
  app.on('second-instance', () => window.isDestroyed() || bringForward(window));
  app.once('will-quit', (event) => {
    event.preventDefault();
    app.releaseSingleInstanceLock();
    void host.close().then(() => app.exit());
  });
}

const first = firstWorkspace();
if (lockWorkspace(first.directory)) {
  lockDown();
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => start(first));
} else {
  app.exit();
}
