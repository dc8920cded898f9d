import type { ParquetTable } from '../../../shared/contract/parquet.ts';
import { scanFacts, type Scope } from '../reports/scan.ts';
import { REQUESTS, VISITS, type FactTable } from '../warehouse/factTables.ts';
import { LISTED_REQUESTS } from '../warehouse/schema/requestRows.ts';
import { requestLog, VISIT_INFO } from '../warehouse/schema/views.ts';

export type ParquetType = 'text' | 'integer' | 'time';

/** The rows of RequestLog or VisitInfo that a report with the same scope counts. */
export interface ParquetRows {
  columns: { name: string; type: ParquetType }[];
  count: number;
  /** Each group of rows, as a list of columns. Integers are bigints, and times are milliseconds since 1970. */
  groups: Iterable<unknown[][]>;
}

const ROWS_PER_GROUP = 50_000;

const SOURCES: Record<ParquetTable, { facts: FactTable; select: string }> = {
  requests: { facts: REQUESTS, select: requestLog(LISTED_REQUESTS) },
  visits: { facts: VISITS, select: `${VISIT_INFO} WHERE f.ID IN (SELECT value FROM json_each(:ids))` },
};

/** SQLite knows no type for a view's computed column. Those not named here are text. */
const TYPES: Record<string, ParquetType> = {
  Time: 'time',
  FirstTimeStamp: 'time',
  Status: 'integer',
  BytesSent: 'integer',
  UserKey: 'integer',
  VisitNum: 'integer',
  Duration: 'integer',
  CountOfRequest: 'integer',
};

function* idGroups(scope: Scope, facts: FactTable): Generator<number[]> {
  let group: number[] = [];
  for (const block of scanFacts(scope, facts, ['id'])) {
    for (const id of block.id) {
      if (group.push(id) < ROWS_PER_GROUP) continue;
      yield group;
      group = [];
    }
  }
  if (group.length > 0) yield group;
}

export function parquetRows(scope: Scope, table: ParquetTable): ParquetRows {
  const { facts, select } = SOURCES[table];
  const columns = scope.db
    .prepare(select)
    .columns()
    .map(({ name }) => ({ name, type: TYPES[name] ?? 'text' }));
  const values = columns.map(({ name, type }) => (type === 'time' ? `unixepoch(${name}) * 1000` : name));
  const statement = scope.db
    .prepare<{ ids: string }, unknown[]>(`SELECT ${values} FROM (${select})`)
    .raw()
    .safeIntegers();

  function readGroup(ids: number[]): unknown[][] {
    const group = columns.map((): unknown[] => []);
    for (const row of statement.iterate({ ids: JSON.stringify(ids) }))
      row.forEach((value, index) => group[index].push(value));
    return group;
  }

  const count = scanFacts(scope, facts, ['id']).reduce((sum, { id }) => sum + id.length, 0);
  return { columns, count, groups: idGroups(scope, facts).map(readGroup) };
}
