import { stringify } from 'csv-stringify/sync';
import { writeFile } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { SqlValue } from '../../../shared/contract/sql.ts';
import { printable } from '../printable.ts';
import { replaceFile } from './replaceFile.ts';

export type TableFormat = 'csv' | 'json';

export interface Table {
  columns: string[];
  /** Read once, as they are written. */
  rows: Iterable<SqlValue[]>;
}

const ROWS_PER_WRITE = 1000;
const BYTE_ORDER_MARK = '\ufeff';

/** At the start, and after a semicolon, where Excel starts a new cell in much of Europe. */
const FORMULA_START = /^(?=\s*[=+\-@＝＋－＠])|(?<=;)(?="*[=+\-@＝＋－＠])/g;

export function* batchesOf<Row>(rows: Iterable<Row>): Generator<Row[]> {
  let batch: Row[] = [];
  for (const row of rows) {
    if (batch.push(row) < ROWS_PER_WRITE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

function toCsv(rows: SqlValue[][]): string {
  return stringify(rows, {
    quoted_match: ';',
    cast: { string: (text) => printable(text).replace(FORMULA_START, "'") },
  });
}

function* csvText({ columns, rows }: Table): Generator<string> {
  yield toCsv([columns]);
  for (const batch of batchesOf(rows)) yield toCsv(batch);
}

/** A join can give two columns one name; in an object, the second would hide the first. */
function distinctNames(columns: string[]): string[] {
  const names = new Set<string>();
  for (const column of columns) {
    let name = column;
    for (let copy = 1; names.has(name); copy++) name = `${column}:${copy}`;
    names.add(name);
  }
  return [...names];
}

function toJson(value: SqlValue): string {
  if (typeof value === 'bigint') return String(value);
  // JSON has no infinity; this is how SQLite's own JSON writes it.
  if (value === Infinity || value === -Infinity) return value > 0 ? '9e999' : '-9e999';
  return printable(JSON.stringify(value));
}

function* jsonText({ columns, rows }: Table): Generator<string> {
  const keys = distinctNames(columns).map(toJson);
  const toObject = (row: SqlValue[]): string =>
    `{${row.map((value, index) => `${keys[index]}:${toJson(value)}`).join()}}`;
  let isEmpty = true;
  for (const batch of batchesOf(rows)) {
    yield `${isEmpty ? '[' : ','}\n${batch.map(toObject).join(',\n')}`;
    isEmpty = false;
  }
  yield isEmpty ? '[]\n' : '\n]\n';
}

const TEXT_OF = { csv: csvText, json: jsonText };

/** Waits for a slow reader, and leaves the stream open. */
export function writeTable(table: Table, format: TableFormat, output: Writable): Promise<void> {
  return pipeline(TEXT_OF[format](table), output, { end: false });
}

/** Resolves to the number of rows. */
export async function saveTable(table: Table, format: TableFormat, path: string): Promise<number> {
  let rowCount = 0;
  function* counted(): Generator<SqlValue[]> {
    for (const row of table.rows) {
      rowCount++;
      yield row;
    }
  }
  function* text(): Generator<string> {
    // Without it, Excel does not read the file as UTF-8.
    if (format === 'csv') yield BYTE_ORDER_MARK;
    yield* TEXT_OF[format]({ columns: table.columns, rows: counted() });
  }
  await replaceFile(path, (draft) => writeFile(draft, text(), { flush: true }));
  return rowCount;
}
