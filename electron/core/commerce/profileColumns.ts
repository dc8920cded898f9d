import { UserError } from '../../../shared/errors.ts';
import type { Db } from '../database.ts';

export const MAX_COLUMNS = 1000;
export const KEY_COLUMNS = ['SiteID', 'RegisteredUserID'];

export function sqlName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

function importedColumns(db: Db): string[] {
  return db.prepare<[], string>(`SELECT name FROM pragma_table_info('RegisteredUser') WHERE pk = 0`).pluck().all();
}

/** SQL ignores the case of ASCII letters only. */
function sqlKey(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

export function addProfileColumns(db: Db, names: string[]): void {
  const present = new Set(importedColumns(db).map(sqlKey));
  const missing = names.filter((name) => !present.has(sqlKey(name)));
  if (present.size + missing.length > MAX_COLUMNS) {
    throw new UserError(`With its columns, profiles would have more than ${MAX_COLUMNS}. Remove some from the file.`);
  }
  for (const name of missing) db.exec(`ALTER TABLE RegisteredUser ADD COLUMN ${sqlName(name)} TEXT`);
}

export function dropColumnsIfNoProfiles(db: Db): void {
  if (db.prepare('SELECT 1 FROM RegisteredUser').get()) return;
  for (const name of importedColumns(db)) db.exec(`ALTER TABLE RegisteredUser DROP COLUMN ${sqlName(name)}`);
}
