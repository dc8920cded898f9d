import type { Db } from '../database.ts';
import { forEachTable, TABLE_NAMES, TABLES, type Row, type TableName, type TableRows } from './tables.ts';

export interface TableChanges {
  table: TableName;
  added: Row[];
  /** With their new values. */
  changed: Row[];
  removed: Row[];
}

export function currentRows(warehouse: Db): TableRows {
  return forEachTable((table) => warehouse.prepare<[], Row>(`SELECT * FROM ${table}`).all());
}

/** What it takes to get from one to the other, for the tables that differ. */
export function findChanges(current: TableRows, desired: TableRows): TableChanges[] {
  return TABLE_NAMES.map((table) => compareTable(table, current[table], desired[table])).filter(
    ({ added, changed, removed }) => added.length + changed.length + removed.length > 0,
  );
}

function compareTable(table: TableName, current: Row[], desired: Row[]): TableChanges {
  if (current.length === 0) return { table, added: desired, changed: [], removed: [] };
  const { key, whenGone } = TABLES[table];
  const keyOf = (row: Row): string => key.map((column) => row[column]).join();
  const unmatched = new Map(current.map((row) => [keyOf(row), row]));
  const added: Row[] = [];
  const changed: Row[] = [];
  for (const row of desired) {
    const old = unmatched.get(keyOf(row));
    unmatched.delete(keyOf(row));
    if (!old) added.push(row);
    else if (Object.keys(row).some((column) => row[column] !== old[column])) changed.push(row);
  }
  const removed = whenGone === 'keep' ? [] : [...unmatched.values()].filter((row) => !row.IsRemoved);
  return { table, added, changed, removed };
}

export function applyChanges(warehouse: Db, changes: TableChanges[]): void {
  for (const { table, added, changed, removed } of changes) {
    const { key, whenGone } = TABLES[table];
    const remove = whenGone === 'flag' ? `UPDATE ${table} SET IsRemoved = 1` : `DELETE FROM ${table}`;
    runForEach(warehouse, `${remove} WHERE ${key.map((column) => `${column} = ?`).join(' AND ')}`, key, removed);

    const written = [...added, ...changed];
    if (written.length === 0) continue;
    const columns = Object.keys(written[0]);
    // An update rather than a replacement, which would delete a row that imported data refers to.
    const upsert = `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})
      ON CONFLICT DO UPDATE SET ${columns.map((column) => `${column} = excluded.${column}`).join()}`;
    runForEach(warehouse, upsert, columns, written);
  }
}

function runForEach(warehouse: Db, sql: string, columns: string[], rows: Row[]): void {
  if (rows.length === 0) return;
  const statement = warehouse.prepare(sql);
  for (const row of rows) statement.run(columns.map((column) => row[column]));
}
