import { SQL_PAGE_ROWS, type SqlPage, type SqlValue } from '../../../shared/contract/sql.ts';
import { asSubquery, withQuery } from './readOnlyQuery.ts';

const LONGEST_CELL = 2000;

function shortened(value: SqlValue): SqlValue {
  if (typeof value !== 'string' || value.length <= LONGEST_CELL) return value;
  // A slice alone would keep the whole text in memory.
  return structuredClone(`${value.slice(0, LONGEST_CELL)}…`);
}

function countRows(databasePath: string, sql: string): Promise<number> {
  const subquery = asSubquery(sql);
  if (!subquery) return withQuery(databasePath, sql, (_columns, rows) => rows.reduce((count) => count + 1, 0));
  return withQuery(databasePath, `SELECT count(*) FROM ${subquery}`, (_columns, [[count]]) => Number(count));
}

export async function readPage(databasePath: string, sql: string, page: number | 'last'): Promise<SqlPage> {
  // From the query as written: a subquery renames repeated columns, and its errors would quote text not typed.
  const columns = await withQuery(databasePath, sql, (names) => names);
  const index = page === 'last' ? Math.ceil((await countRows(databasePath, sql)) / SQL_PAGE_ROWS) - 1 : page;
  const offset = Math.max(index, 0) * SQL_PAGE_ROWS;
  // SQLite skips rows far faster than they can be read and dropped here.
  const subquery = offset > 0 && asSubquery(sql);
  const rows = await withQuery(
    databasePath,
    subquery ? `SELECT * FROM ${subquery} LIMIT ${SQL_PAGE_ROWS + 1} OFFSET ${offset}` : sql,
    (_columns, all) =>
      all
        .drop(subquery ? 0 : offset)
        .take(SQL_PAGE_ROWS + 1)
        .map((row) => row.map(shortened))
        .toArray(),
  );
  return { columns, offset, rows: rows.slice(0, SQL_PAGE_ROWS), hasMore: rows.length > SQL_PAGE_ROWS };
}
