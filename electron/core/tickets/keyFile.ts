import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { writeJsonFile } from '../jsonFile.ts';
import type { SiteRules } from '../siteRules.ts';
import type { Workspace } from '../workspace.ts';
import { storedKeySchema, type StoredKey } from './storedKey.ts';

/** Also the draft that a killed write leaves. */
export const KEY_FILE_NAME = /^site-\d+\.keys(\.\d+\.tmp)?$/;

const schema = z.object({ keys: z.array(storedKeySchema) });
const FORMAT = { id: 'winnow-keys', version: 1, noun: 'key file', schema, mode: 0o600 };
const fileSchema = schema.extend({ format: z.literal(FORMAT.id), version: z.literal(FORMAT.version) });

export function keyFilePath({ directory }: Workspace, siteId: number): string {
  return join(directory, `site-${siteId}.keys`);
}

export function readKeys(workspace: Workspace, siteId: number): StoredKey[] {
  const path = keyFilePath(workspace, siteId);
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw new UserError(`The key file ${path} cannot be read. Only its owner may read it. ${messageOf(error)}`);
  }
  try {
    return fileSchema.parse(JSON.parse(text)).keys;
  } catch {
    // The parsers' own messages quote the file.
    throw new UserError(
      `The key file ${path} is damaged. Restore it from a backup, or delete it and add the keys again.`,
    );
  }
}

export function writeKeys(workspace: Workspace, siteId: number, keys: StoredKey[]): void {
  const path = keyFilePath(workspace, siteId);
  if (keys.length > 0) writeJsonFile(path, FORMAT, { keys });
  else rmSync(path, { force: true });
}

/** None when the site decrypts no tickets. */
export function keysInUse(workspace: Workspace, { id, settings }: SiteRules): StoredKey[] {
  return settings.useTicketCookies && settings.ticketEncoding === 'encrypted' ? readKeys(workspace, id) : [];
}
