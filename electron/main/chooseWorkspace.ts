import { dialog, type BrowserWindow } from 'electron';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../shared/errors.ts';
import { mayStopWork } from './questions.ts';
import type { WorkspaceHost } from './workspaceHost.ts';

type Action = 'New' | 'Open';

export function isWorkspace(directory: string): boolean {
  return existsSync(join(directory, 'admin.db'));
}

export async function chooseWorkspace(action: Action, window: BrowserWindow, host: WorkspaceHost): Promise<void> {
  const isNew = action === 'New';
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: isNew ? 'Choose a folder for the new workspace' : 'Open Workspace',
    buttonLabel: isNew ? 'Create Workspace' : 'Open',
    properties: isNew ? ['openDirectory', 'createDirectory', 'promptToCreate'] : ['openDirectory'],
  });
  if (filePaths.length > 0) await openWorkspace(action, filePaths[0], window, host);
}

export async function openWorkspace(
  action: Action,
  directory: string,
  window: BrowserWindow,
  host: WorkspaceHost,
): Promise<void> {
  const isNew = action === 'New';
  try {
    const exists = isWorkspace(directory);
    if (isNew && exists) throw new UserError(`${directory} already holds a workspace. Use File > Open Workspace.`);
    if (!isNew && !exists) throw new UserError(`${directory} is not a workspace: it has no admin.db.`);
    await host.switchTo(directory, () => mayStopWork(window, host, 'Switch'));
  } catch (error) {
    const message = `The workspace was not ${isNew ? 'created' : 'opened'}.`;
    await dialog.showMessageBox(window, { type: 'error', message, detail: messageOf(error) });
  }
}
