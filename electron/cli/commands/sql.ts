import type { Command } from 'commander';
import type { SqlValue } from '../../../shared/contract/sql.ts';
import { withQuery } from '../../core/sql/readOnlyQuery.ts';
import { printable, writeLines } from '../output.ts';
import type { Session } from '../session.ts';
import { rowFormatter } from '../table.ts';

const ROWS_PER_WRITE = 1000;

function nextBatch(rows: Iterator<SqlValue[]>): SqlValue[][] {
  const batch: SqlValue[][] = [];
  while (batch.length < ROWS_PER_WRITE) {
    const { done, value } = rows.next();
    if (done) break;
    batch.push(value);
  }
  return batch;
}

async function writeTable(columns: string[], rows: Iterator<SqlValue[]>): Promise<void> {
  let batch = nextBatch(rows);
  const format = rowFormatter(columns, batch);
  await writeLines([format(columns)]);
  for (; batch.length > 0; batch = nextBatch(rows)) await writeLines(batch.map(format));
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

async function writeJson(columns: string[], rows: Iterator<SqlValue[]>): Promise<void> {
  const keys = distinctNames(columns).map(toJson);
  const format = (row: SqlValue[]): string =>
    `{${row.map((value, index) => `${keys[index]}:${toJson(value)}`).join()}}`;
  let batch = nextBatch(rows);
  if (batch.length === 0) return writeLines(['[]']);
  await writeLines(['[']);
  while (batch.length > 0) {
    const text = batch.map(format).join(',\n');
    batch = nextBatch(rows);
    await writeLines([text + (batch.length > 0 ? ',' : '\n]')]);
  }
}

export function addSqlCommand(program: Command, session: Session): void {
  program
    .command('sql <query>')
    .description('run one read-only query on the warehouse')
    // Not through 'sql.run', whose reply holds every row at once.
    .action((query: string) =>
      withQuery(session.workspace.warehouse.name, query, session.options.json ? writeJson : writeTable),
    );
}
