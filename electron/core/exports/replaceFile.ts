import { rename, rm } from 'node:fs/promises';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { refuseDatabase } from '../jsonFile.ts';
import { newDraft } from './drafts.ts';

/** Has `write` fill a draft beside the path, so that an older file stays whole until the new one is. */
export async function replaceFile<Result>(path: string, write: (draft: string) => Promise<Result>): Promise<Result> {
  const draft = newDraft(path);
  try {
    refuseDatabase(path);
    const result = await write(draft);
    await rename(draft, path);
    return result;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    if (error instanceof UserError) throw error;
    throw new UserError(`${path} cannot be written. ${messageOf(error).replaceAll(draft, path)}`);
  }
}
