import { app, Menu } from 'electron';
import { parseArgs } from 'node:util';
import type { AppEvent } from '../../shared/contract/contract.ts';
import { defaultWorkspaceDirectory } from '../core/defaultWorkspace.ts';
import { EVENT_CHANNEL } from '../preload/ipcNames.ts';
import { answerRequests } from './ipc.ts';
import { buildMenu } from './menu.ts';
import { createWindow } from './window.ts';
import { WorkspaceHost } from './workspaceHost.ts';

function workspaceDirectory(): string {
  // Not strict, because Chromium's own switches share the command line.
  const options = { workspace: { type: 'string' } } as const;
  const { workspace } = parseArgs({ args: process.argv.slice(1), options, strict: false }).values;
  return typeof workspace === 'string' ? workspace : defaultWorkspaceDirectory();
}

function start(): void {
  const window = createWindow();
  const emit = (event: AppEvent): void => {
    if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, event);
  };
  const host = new WorkspaceHost(workspaceDirectory(), emit);
  answerRequests(window, host);
  Menu.setApplicationMenu(buildMenu(window, host, emit));
  host.engines.desk.start();
  window.once('show', () => host.engines.task.start());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().then(() => app.exit());
  });
}

app.on('window-all-closed', () => app.quit());
void app.whenReady().then(start);
