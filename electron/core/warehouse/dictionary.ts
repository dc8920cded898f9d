import type { Db } from '../database.ts';
import { statement } from './statements.ts';

/** Tables that give each distinct text an integer key. Term holds registered user IDs and query parameters. */
export type DictionaryName = 'Path' | 'Agent' | 'Referrer' | 'Method' | 'Term' | 'ApplicationSet';

/** The texts' keys, adding those that are new. */
export function keysOf(db: Db, dictionary: DictionaryName, texts: readonly string[]): number[] {
  if (texts.length === 0) return [];
  const list = JSON.stringify(texts);
  statement(db, `INSERT OR IGNORE INTO ${dictionary} (Value) SELECT value FROM json_each(?)`).run(list);
  const select = `SELECT json_group_array(d.ID) FROM json_each(?) list CROSS JOIN ${dictionary} d ON d.Value = list.value`;
  return JSON.parse(statement<string>(db, select).pluck().get(list) as string);
}

export function textOf(db: Db, dictionary: DictionaryName, key: number): string | null {
  return statement<string>(db, `SELECT Value FROM ${dictionary} WHERE ID = ?`).pluck().get(key) ?? null;
}
