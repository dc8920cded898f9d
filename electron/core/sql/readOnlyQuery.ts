import Database from 'better-sqlite3';
import type { SqlValue } from '../../../shared/contract/sql.ts';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { explainDamage } from '../database.ts';

const COMMENT = /--[^\n]*|\/\*[^]*?(?:\*\/|$)/g;
const QUOTED = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]/;
const TOKEN = new RegExp(`(${QUOTED.source})|${COMMENT.source}|;`, 'g');
const QUERY = /^(?:EXPLAIN\s+(?:QUERY\s+PLAN\s+)?)?(?:SELECT|WITH|VALUES)\b/i;
const DESCRIBING_PRAGMA =
  /^PRAGMA\s+(?:table_(?:x?info|list)|index_(?:x?info|list)|(?:integrity|quick)_check)\s*(?:[(;]|$)/i;
const ONLY_READS = 'The warehouse is read-only here. Write one query that starts with SELECT, WITH or VALUES.';

/** Checked on the text, because SQLite applies a pragma as soon as it is prepared, some to the whole process. */
function startsAsQuery(sql: string): boolean {
  const text = sql.replace(COMMENT, ' ').trim();
  return QUERY.test(text) || DESCRIBING_PRAGMA.test(text);
}

/** A query that has been accepted, in brackets. Null for a pragma or a plan, which cannot be selected from. */
export function asSubquery(sql: string): string | null {
  const text = sql.replace(TOKEN, (_token, quoted?: string) => quoted ?? ' ').trim();
  return /^(?:EXPLAIN|PRAGMA)/i.test(text) ? null : `(${text})`;
}

function toSqlValue(value: unknown): SqlValue {
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return Number(value);
  return Buffer.isBuffer(value) ? value.toString('hex') : (value as SqlValue);
}

function asUserError(cause: unknown): UserError {
  const error = explainDamage(cause);
  return error instanceof UserError ? error : new UserError(`The query failed: ${messageOf(error)}`);
}

function* rowsOf(statement: Database.Statement<[], unknown[]>): Generator<SqlValue[]> {
  try {
    for (const row of statement.raw().safeIntegers().iterate()) yield row.map(toSqlValue);
  } catch (error) {
    throw asUserError(error);
  }
}

function prepare(db: Database.Database, sql: string): Database.Statement<[], unknown[]> {
  try {
    if (!startsAsQuery(sql)) throw new UserError(ONLY_READS);
    const statement = db.prepare<[], unknown[]>(sql);
    if (!statement.readonly || !statement.reader) throw new UserError(ONLY_READS);
    return statement;
  } catch (error) {
    throw asUserError(error);
  }
}

/** Runs one statement on a read-only connection of its own. Rows are read as `consume` asks for them. */
export async function withQuery<Result>(
  databasePath: string,
  sql: string,
  consume: (columns: string[], rows: Generator<SqlValue[]>) => Result | Promise<Result>,
): Promise<Result> {
  const db = new Database(databasePath, { readonly: true });
  let rows: Generator<SqlValue[]> | undefined;
  try {
    const statement = prepare(db, sql);
    const columns = statement.columns().map(({ name }) => name);
    rows = rowsOf(statement);
    return await consume(columns, rows);
  } finally {
    rows?.return(undefined);
    db.close();
  }
}
