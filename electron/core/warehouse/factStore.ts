import type { Db } from '../database.ts';
import { BLOCK_ROWS, deleteBlock, readBlock, writeBlocks, type Block } from './blocks.ts';
import { partition, pickRows, type Column, type Columns } from './columns.ts';
import { Dictionary, type DictionaryName } from './dictionary.ts';
import { HIT_TOTALS, REQUESTS, type FactTable, type FactTypes } from './factTables.ts';
import { mergeTotals } from './mergeTotals.ts';
import { addToPacks, removeFromPacks, type PackedRequests } from './requestPacks.ts';
import { RowBuilder } from './rowBuilder.ts';
import { statement } from './statements.ts';

/** A statement costs far more than a value, so rows go in by the hundred. */
const ROWS_PER_STATEMENT = [100, 10, 1];

/** Adds and removes one site's facts, keeping rows and blocks in step. The caller holds a transaction. */
export class FactStore {
  readonly db: Db;
  readonly siteId: number;
  private readonly dictionaries = new Map<DictionaryName, Dictionary>();
  private readonly pending = new Map<FactTable, RowBuilder<FactTypes>>();

  constructor(db: Db, siteId: number) {
    this.db = db;
    this.siteId = siteId;
  }

  keysOf(dictionary: DictionaryName, texts: readonly string[]): Uint32Array {
    return this.dictionaries.getOrInsertComputed(dictionary, () => new Dictionary(this.db, dictionary)).keysOf(texts);
  }

  /** The rows are copied. They are written, and get their IDs, by the next `flush`. */
  add<Types extends FactTypes>(table: FactTable<Types>, rows: Columns<Types>): void {
    if (rows.id.length === 0) return;
    const pending = this.pending.getOrInsertComputed(table, () => new RowBuilder<FactTypes>(table.types));
    if (pending.count + rows.id.length > BLOCK_ROWS) this.write(table);
    pending.append(rows, rows.id.length);
  }

  addRequests(rows: Columns<typeof REQUESTS.types> & PackedRequests, endings: Uint8Array): void {
    if (rows.id.length === 0) return;
    countUp(rows.id, addToPacks(this.db, rows, endings));
    this.add(REQUESTS, rows);
  }

  /** Removes a block's rows for which `goes` holds, and gives them. */
  remove<Types extends FactTypes>(
    table: FactTable<Types>,
    block: Block,
    goes: (row: number) => boolean,
  ): Columns<Types> | null {
    const [going, staying] = partition(block.rowCount, goes);
    if (going.length === 0) return null;
    const rows = readBlock(this.db, table, block) as Columns<Types>;
    const removed = pickRows(table.types, rows, going);
    deleteBlock(this.db, block);
    if (staying.length > 0) writeBlocks(this.db, table, this.siteId, pickRows(table.types, rows, staying));
    if (table.name === REQUESTS.name) removeFromPacks(this.db, removed.id);
    if (table.rowColumns.length > 0) {
      statement(this.db, `DELETE FROM ${table.name} WHERE ID IN (SELECT value FROM json_each(?))`).run(
        `[${removed.id}]`,
      );
    }
    return removed;
  }

  /** Writes all that was added. */
  flush(): void {
    for (const table of this.pending.keys()) this.write(table);
    for (const dictionary of this.dictionaries.values()) dictionary.save();
  }

  private write(table: FactTable): void {
    const pending = this.pending.get(table);
    if (!pending?.count) return;
    const rows = pending.lend();
    if (table === HIT_TOTALS) {
      const merged = mergeTotals(rows as Columns<typeof HIT_TOTALS.types>);
      const firstId = this.insertRows(table, merged.rows);
      rows.id.set(merged.rowOf.map((row) => firstId + row));
    } else if (table.rowColumns.length > 0) countUp(rows.id, this.insertRows(table, rows));
    writeBlocks(this.db, table, this.siteId, rows);
  }

  /** Gives the first row's ID. */
  private insertRows(table: FactTable, rows: Columns<FactTypes>): number {
    const width = table.rowColumns.length;
    const count = rows.id.length;
    const columns = table.rowColumns.map((name) => rows[name] as Column);
    let lastId = 0;
    let done = 0;
    for (const size of ROWS_PER_STATEMENT) {
      if (count - done < size) continue;
      const insert = statement(this.db, insertSql(table, size));
      const values: unknown[] = Array.from({ length: size * width });
      for (; count - done >= size; done += size) {
        for (let column = 0; column < width; column++) spread(columns[column], done, values, column, width);
        lastId = Number(insert.run(...values).lastInsertRowid);
      }
    }
    return lastId - count + 1;
  }
}

/** Fills every `step`th value from `first` on, with the column's from `row` on. */
function spread(column: Column, row: number, values: unknown[], first: number, step: number): void {
  for (let at = first; at < values.length; at += step) values[at] = column[row++];
}

function countUp(ids: Uint32Array, first: number): void {
  for (let row = 0; row < ids.length; row++) ids[row] = first + row;
}

function insertSql({ name, rowColumns }: FactTable, rows: number): string {
  const row = `(${'?,'.repeat(rowColumns.length - 1)}?)`;
  // OR FAIL spares SQLite a journal for each statement; a failure rolls back the whole transaction anyway.
  return `INSERT OR FAIL INTO ${name} (${rowColumns}) VALUES ${`${row},`.repeat(rows - 1)}${row}`;
}
