import Database from 'better-sqlite3';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { BackupResult } from '../../../shared/contract/backup.ts';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { explainDamage, type Db } from '../database.ts';
import { KEY_FILE_NAME } from '../tickets/keyFile.ts';
import type { Workspace } from '../workspace.ts';

const PAGES_A_STEP = 1024;
const OWNER_ONLY = { file: 0o600, folder: 0o700 };

/** Copies the workspace as it is at this moment, without holding up a task that is writing to it. */
export async function backUp(workspace: Workspace, folder: string, signal: AbortSignal): Promise<BackupResult> {
  const directory = resolve(folder);
  let draft: string | undefined;
  try {
    draft = claim(directory);
    const keyFiles = readdirSync(workspace.directory).filter(
      (name) => KEY_FILE_NAME.exec(name) && !name.endsWith('.tmp'),
    );
    const plainFiles = [basename(workspace.crawlerFile), ...keyFiles];
    for (const name of plainFiles) {
      const content = readFileSync(join(workspace.directory, name));
      writeFileSync(join(draft, name), content, {
        mode: keyFiles.includes(name) ? OWNER_ONLY.file : undefined,
        flush: true,
      });
    }
    // The warehouse first: settings may be ahead of it, but never behind. And admin.db is what marks a workspace.
    const databases = [workspace.warehouse.name, workspace.admin.name];
    await copyDatabases(databases, draft, signal);
    for (const name of [...plainFiles, ...databases.map((path) => basename(path))]) {
      renameSync(join(draft, name), join(directory, name));
    }
    return { directory, keyFiles };
  } catch (error) {
    const cause = signal.aborted ? 'It was cancelled.' : messageOf(explainDamage(error));
    throw new UserError(`No backup was made in ${directory}. ${cause}`);
  } finally {
    if (draft) rmSync(draft, { recursive: true, force: true });
  }
}

/** Makes the folder that holds the files until all are whole. Only one of two backups at once can make it. */
function claim(directory: string): string {
  if (statSync(directory, { throwIfNoEntry: false })?.isFile()) throw new Error('It is a file. Name a new folder.');
  mkdirSync(directory, { recursive: true, mode: OWNER_ONLY.folder });
  if (readdirSync(directory).length > 0) throw new Error('The folder is not empty. Name a new or empty one.');
  const draft = join(directory, 'unfinished');
  mkdirSync(draft);
  return draft;
}

async function copyDatabases(paths: string[], folder: string, signal: AbortSignal): Promise<void> {
  const snapshots: Db[] = [];
  try {
    for (const path of paths) {
      const db = new Database(path, { readonly: true });
      snapshots.push(db);
      // Outside a read transaction, SQLite would start the copy again after each commit of an import.
      db.exec('BEGIN; SELECT count(*) FROM sqlite_schema');
    }
    for (const db of snapshots) {
      const copy = join(folder, basename(db.name));
      writeFileSync(copy, '', { mode: statSync(db.name).mode | OWNER_ONLY.file });
      await db.backup(copy, {
        progress() {
          signal.throwIfAborted();
          return PAGES_A_STEP;
        },
      });
      db.close();
      verify(copy);
    }
  } finally {
    for (const db of snapshots) db.close();
  }
}

/** Pages are copied unread, and a damaged backup must not pass for a good one. */
function verify(path: string): void {
  const db = new Database(path);
  try {
    const verdict = db.pragma('quick_check(1)', { simple: true });
    if (verdict !== 'ok') throw new Database.SqliteError(`${basename(path)} failed its check`, 'SQLITE_CORRUPT');
  } finally {
    db.close();
  }
}
