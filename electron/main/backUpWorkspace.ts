import { dialog, type BrowserWindow } from 'electron';
import { basename } from 'node:path';
import { keyFileWarning, type BackupResult } from '../../shared/contract/backup.ts';
import type { AppEvent } from '../../shared/contract/contract.ts';
import { messageOf } from '../../shared/errors.ts';
import type { WorkspaceHost } from './workspaceHost.ts';

/** Run from here, not from the page, so that it works whatever dialog or task the page has open. */
export async function backUpWorkspace(
  window: BrowserWindow,
  host: WorkspaceHost,
  emit: (event: AppEvent) => void,
): Promise<void> {
  const now = Temporal.Now.plainDateTimeISO().toString({ smallestUnit: 'minute' }).replace('T', ' ').replace(':', '');
  const { filePath: directory } = await dialog.showSaveDialog(window, {
    title: 'Name a new folder for the backup',
    buttonLabel: 'Back Up',
    defaultPath: `${basename(host.directory)} backup ${now}`,
    properties: ['createDirectory'],
  });
  if (!directory) return;
  const engine = host.engines.backup;
  emit({ type: 'backup', isRunning: true });
  const outcome = await engine.request('workspace.backUp', { directory }).then(
    (result) => ({
      type: 'info' as const,
      message: 'The workspace was backed up.',
      detail: `To use the backup, open ${directory} with File > Open Workspace. ${keyFileWarning(result as BackupResult)}`,
    }),
    (error) => ({ type: 'error' as const, message: 'The workspace was not backed up.', detail: messageOf(error) }),
  );
  emit({ type: 'backup', isRunning: engine.isBusy });
  if (!window.isDestroyed()) await dialog.showMessageBox(window, outcome);
}
