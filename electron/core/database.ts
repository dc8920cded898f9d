import Database from 'better-sqlite3';
import { messageOf, UserError } from '../../shared/errors.ts';

export type Db = Database.Database;

/** Opens or creates a database. `migrations[n]` takes it from version n to n + 1. */
export function openDatabase(path: string, migrations: readonly string[]): Db {
  const db = new Database(path);
  try {
    if (versionOf(db, migrations) < migrations.length) migrate(db, migrations);
    db.pragma('synchronous = NORMAL');
    // Imports checkpoint on another thread. The writer does so too past 256 MB, as only then can the log start again.
    db.pragma('wal_autocheckpoint = 16384');
    db.pragma(`journal_size_limit = ${64 << 20}`);
    return db;
  } catch (error) {
    db.close();
    if (hasSqliteCode(error, 'NOTADB', 'CORRUPT')) {
      throw new UserError(`${path} is damaged, or is not a database. It was left as it is; restore it from a backup.`);
    }
    throw error;
  }
}

function versionOf(db: Db, migrations: readonly string[]): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version > migrations.length) {
    throw new UserError(`${db.name} was saved by a newer version of Winnow. Upgrade Winnow to open it.`);
  }
  return version;
}

function migrate(db: Db, migrations: readonly string[]): void {
  db.pragma('page_size = 16384');
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = NORMAL');
  db.transaction(() => {
    // Read again under the write lock: another process may have been first.
    for (const migration of migrations.slice(versionOf(db, migrations))) db.exec(migration);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

export function hasSqliteCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Database.SqliteError && codes.some((code) => error.code.startsWith(`SQLITE_${code}`));
}

/** The error in an admin's words, if it is one of writing to a database. */
export function explainWriteFailure(error: unknown): unknown {
  if (hasSqliteCode(error, 'BUSY'))
    return new UserError('Another program has locked the warehouse. Close it, and try again.');
  if (!hasSqliteCode(error, 'FULL', 'IOERR')) return error;
  return new UserError(`The warehouse could not be written; its disk may be full (${messageOf(error)}).`);
}
