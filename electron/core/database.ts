import Database from 'better-sqlite3';
import { existsSync, statSync } from 'node:fs';
import { messageOf, UserError } from '../../shared/errors.ts';

export type Db = Database.Database;

export interface DatabaseFormat {
  /** Kept in the file's header, where it tells Winnow's files from others of the same name. */
  applicationId: number;
  /** `migrations[n]` takes a database from version n to n + 1. */
  migrations: readonly string[];
}

/** Throws unless the file is missing, new or one that this version can open. It changes nothing. */
export function checkDatabase(path: string, format: DatabaseFormat, { mayBeEmpty }: { mayBeEmpty: boolean }): void {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined || (size === 0 && mayBeEmpty)) return;
  const damaged = new UserError(
    `${path} is damaged, cut off or not a database. It was left as it is; restore the workspace from a backup.`,
  );
  if (size === 0) throw damaged;
  // A connection that may write would fold a journal into the file; one that may not would leave a new one behind.
  const hasJournal = existsSync(`${path}-wal`) || existsSync(`${path}-journal`);
  const db = new Database(path, { readonly: hasJournal });
  try {
    db.exec('BEGIN');
    versionOf(db, format);
    if (isCutOff(db)) throw damaged;
  } catch (error) {
    throw isDamage(error) ? damaged : error;
  } finally {
    db.close();
  }
}

/** SQLite itself misses a cut inside the last page, and any cut while there is a write-ahead log. */
function isCutOff(db: Db): boolean {
  const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const needed = db
    .prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
    .pluck()
    .get() as number;
  // The log first, because a checkpoint moves pages from it into the file.
  const stored = sizeOf(`${db.name}-wal`) + sizeOf(db.name);
  return needed === 0 || stored < needed;
}

/** Opens or creates a database that has passed `checkDatabase`. */
export function openDatabase(path: string, format: DatabaseFormat): Db {
  const db = new Database(path);
  try {
    if (versionOf(db, format) < format.migrations.length) migrate(db, format);
    db.pragma('synchronous = NORMAL');
    // Imports checkpoint on another thread. The writer does so too past 256 MB, as only then can the log start again.
    db.pragma('wal_autocheckpoint = 16384');
    db.pragma(`journal_size_limit = ${64 << 20}`);
    return db;
  } catch (error) {
    db.close();
    throw explainDamage(error);
  }
}

function versionOf(db: Db, { applicationId, migrations }: DatabaseFormat): number {
  const header = `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
    FROM pragma_application_id, pragma_user_version`;
  const [owner, version, objects] = db.prepare(header).raw().get() as number[];
  const isNew = owner === 0 && version === 0 && objects === 0;
  if (!isNew && owner !== applicationId) {
    throw new UserError(`${db.name} is not Winnow's file of that name. It was left as it is; choose another folder.`);
  }
  if (version > migrations.length) {
    throw new UserError(`${db.name} was saved by a newer version of Winnow. Upgrade Winnow to open it.`);
  }
  return version;
}

function migrate(db: Db, format: DatabaseFormat): void {
  db.pragma('page_size = 16384');
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = NORMAL');
  db.transaction(() => {
    // Read again under the write lock: another process may have been first.
    for (const migration of format.migrations.slice(versionOf(db, format))) db.exec(migration);
    db.pragma(`application_id = ${format.applicationId}`);
    db.pragma(`user_version = ${format.migrations.length}`);
  }).immediate();
}

export function hasSqliteCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Database.SqliteError && codes.some((code) => error.code.startsWith(`SQLITE_${code}`));
}

export function isDamage(error: unknown): boolean {
  return hasSqliteCode(error, 'NOTADB', 'CORRUPT');
}

/** The error in an admin's words, if it is one of a damaged database. */
export function explainDamage(error: unknown): unknown {
  if (!isDamage(error)) return error;
  return new UserError(
    `The workspace is damaged (${messageOf(error)}). Open a backup, or import the logs into a new workspace.`,
  );
}

/** The error in an admin's words, if it is one of writing to a database. */
export function explainWriteFailure(error: unknown): unknown {
  if (hasSqliteCode(error, 'BUSY'))
    return new UserError('Another program has locked the warehouse. Close it, and try again.');
  if (!hasSqliteCode(error, 'FULL', 'IOERR')) return error;
  return new UserError(`The warehouse could not be written; its disk may be full (${messageOf(error)}).`);
}
