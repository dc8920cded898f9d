import type { backupChannels } from '../../../shared/contract/backup.ts';
import type { Handlers } from '../handler.ts';
import { backUp } from './backUp.ts';

export const backupHandlers: Handlers<typeof backupChannels> = {
  'workspace.backUp': ({ directory }, { workspace, signal }) => backUp(workspace, directory, signal),
};
