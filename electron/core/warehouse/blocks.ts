import type { Db } from '../database.ts';
import { extent, viewRows, type Columns } from './columns.ts';
import type { FactTable, FactTypes } from './factTables.ts';
import { narrowed, widened, type StoredColumn } from './narrowing.ts';
import { statement } from './statements.ts';

export interface Block {
  id: number;
  rowCount: number;
  firstTime: number;
  lastTime: number;
  firstSource: number;
  lastSource: number;
}

export const BLOCK_ROWS = 32_768;

/** The site's blocks that may hold a time from `first` to `last`, oldest first. */
export function listBlocks(
  db: Db,
  table: FactTable,
  siteId: number,
  first = 0,
  last = Number.MAX_SAFE_INTEGER,
): Block[] {
  const select = `
    SELECT BlockID AS id, RowCount AS rowCount, FirstTime AS firstTime, LastTime AS lastTime,
      FirstSource AS firstSource, LastSource AS lastSource
    FROM Block WHERE Facts = ? AND SiteID = ? AND LastTime >= ? AND FirstTime <= ? ORDER BY BlockID`;
  return statement<Block>(db, select).all(table.name, siteId, first, last);
}

/** Reads only the named columns, or all. */
export function readBlock<Types extends FactTypes, Name extends keyof Types & string = keyof Types & string>(
  db: Db,
  table: FactTable<Types>,
  block: Block,
  names: readonly Name[] = Object.keys(table.types) as Name[],
): Pick<Columns<Types>, Name> {
  const select = statement<StoredColumn>(db, 'SELECT Data FROM BlockColumn WHERE BlockID = ? AND Name = ?').pluck();
  const columns = names.map((name) => [
    name,
    widened(select.get(block.id, name) as StoredColumn, table.types[name], block.rowCount),
  ]);
  return Object.fromEntries(columns);
}

export function writeBlocks<Types extends FactTypes>(
  db: Db,
  table: FactTable<Types>,
  siteId: number,
  rows: Columns<Types>,
): void {
  const insertBlock = statement(db, 'INSERT INTO Block VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)');
  const insertColumn = statement(db, 'INSERT INTO BlockColumn VALUES (?, ?, ?)');
  for (let start = 0; start < rows.id.length; start += BLOCK_ROWS) {
    const columns = viewRows(table.types, rows, start, start + BLOCK_ROWS);
    const [firstTime, lastStart] = extent(columns.time);
    const lastTime = 'last' in columns ? extent(columns.last as Uint32Array)[1] : lastStart;
    const block = insertBlock.run(
      table.name,
      siteId,
      columns.id.length,
      firstTime,
      lastTime,
      ...extent(columns.source),
    );
    for (const [name, column] of Object.entries(columns))
      insertColumn.run(block.lastInsertRowid, name, narrowed(column));
  }
}

export function deleteBlock(db: Db, block: Block): void {
  statement(db, 'DELETE FROM Block WHERE BlockID = ?').run(block.id);
}
