import { z } from 'zod';
import { returning } from './channel.ts';

export interface BackupResult {
  directory: string;
  keyFiles: string[];
}

export const backupChannels = {
  'workspace.backUp': returning<BackupResult>()(
    'backup',
    z.strictObject({ directory: z.string().min(1, 'Give the name of a folder.') }),
  ),
};

/** What the admin has to know of a backup's secrets. */
export function keyFileWarning({ keyFiles }: BackupResult): string {
  if (keyFiles.length === 0) return '';
  return `The backup holds secret ticket keys (${keyFiles.join(', ')}). Keep it where only you can read it.`;
}
