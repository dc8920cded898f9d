import type { Db } from '../database.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import { pickRows, type Columns, type ColumnTypes } from '../warehouse/columns.ts';
import type { FactTable, FactTypes } from '../warehouse/factTables.ts';

/** What a report is about. Times are seconds since 1970; `from` is inside and `to` is not. */
export interface Scope {
  db: Db;
  siteId: number;
  from: number;
  to: number;
  applicationId: number | null;
}

/**
 * The named columns of the facts in scope, a block at a time and in no particular order. A visit is in the period
 * that it starts in, and in every application that it has a request in.
 */
export function* scanFacts<Types extends FactTypes, Name extends keyof Types & string>(
  scope: Scope,
  table: FactTable<Types>,
  names: readonly Name[],
): Generator<Pick<Columns<Types>, Name>> {
  const { db, siteId, from, to, applicationId } = scope;
  const types: ColumnTypes = Object.fromEntries(names.map((name) => [name, table.types[name]]));
  const place = 'applications' in table.types ? 'applications' : 'application';
  const places =
    applicationId === null ? null : place === 'application' ? new Set([applicationId]) : setsWith(db, applicationId);
  for (const block of listBlocks(db, table, siteId, from, to - 1)) {
    const columns = readBlock(db, table, block, names);
    if (!places && block.firstTime >= from && block.lastTime < to) {
      yield columns;
      continue;
    }
    const { time, [place]: where } = readBlock<FactTypes>(db, table, block, places ? ['time', place] : ['time']);
    const rows = new Uint32Array(block.rowCount);
    let count = 0;
    for (let row = 0; row < time.length; row++) {
      if (time[row] >= from && time[row] < to && (!places || places.has(where[row]))) rows[count++] = row;
    }
    if (count > 0) yield pickRows(types, columns, rows.subarray(0, count)) as typeof columns;
  }
}

function setsWith(db: Db, applicationId: number): Set<number> {
  const select = `SELECT ID FROM ApplicationSet WHERE instr(',' || Value || ',', ?)`;
  return new Set(db.prepare<[string], number>(select).pluck().all(`,${applicationId},`));
}
