import { dialog, type BrowserWindow } from 'electron';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../shared/errors.ts';
import type { WorkspaceHost } from './workspaceHost.ts';

export async function chooseWorkspace(
  action: 'New' | 'Open',
  window: BrowserWindow,
  host: WorkspaceHost,
): Promise<void> {
  const isNew = action === 'New';
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: isNew ? 'Choose a folder for the new workspace' : 'Open Workspace',
    buttonLabel: isNew ? 'Create Workspace' : 'Open',
    properties: isNew ? ['openDirectory', 'createDirectory', 'promptToCreate'] : ['openDirectory'],
  });
  const directory = filePaths.at(0);
  if (!directory) return;
  try {
    const exists = existsSync(join(directory, 'admin.db'));
    if (isNew && exists) throw new UserError(`${directory} already holds a workspace. Use File > Open Workspace.`);
    if (!isNew && !exists) throw new UserError(`${directory} is not a workspace: it has no admin.db.`);
    await host.switchTo(directory);
  } catch (error) {
    const message = `The workspace was not ${isNew ? 'created' : 'opened'}.`;
    await dialog.showMessageBox(window, { type: 'error', message, detail: messageOf(error) });
  }
}
