import type Database from 'better-sqlite3';
import type { Db } from '../database.ts';

const prepared = new WeakMap<Db, Map<string, Database.Statement>>();

/** Prepares each text once for a connection. */
export function statement<Row = unknown>(db: Db, sql: string): Database.Statement<unknown[], Row> {
  let statements = prepared.get(db);
  if (!statements) prepared.set(db, (statements = new Map()));
  let found = statements.get(sql);
  if (!found) statements.set(sql, (found = db.prepare(sql)));
  return found as Database.Statement<unknown[], Row>;
}
