import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Where a file is written until it is whole. */
export function newDraft(path: string): string {
  return `${path}.${process.pid}-${randomUUID().slice(0, 8)}.tmp`;
}

/** For a process that was ended while it wrote the file. */
export function removeDrafts(path: string, processId: number): void {
  const folder = dirname(path);
  const isDraft = (name: string): boolean =>
    name.startsWith(`${basename(path)}.${processId}-`) && name.endsWith('.tmp');
  try {
    for (const name of readdirSync(folder).filter(isDraft)) rmSync(join(folder, name));
  } catch {
    // The folder has gone or is locked; the failed export is reported either way.
  }
}
