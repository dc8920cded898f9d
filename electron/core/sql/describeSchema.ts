import type { SqlTable } from '../../../shared/contract/sql.ts';
import type { Db } from '../database.ts';
import { PUBLIC_NAMES } from './publicNames.ts';

export function describeSchema(db: Db): SqlTable[] {
  const stored = db
    .prepare<[], string>(
      `SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' ORDER BY name`,
    )
    .pluck();
  const columnsOf = db.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck();
  const names = new Set([...Object.keys(PUBLIC_NAMES), ...stored.all()]);
  return [...names].map((name) => ({ name, description: PUBLIC_NAMES[name] ?? null, columns: columnsOf.all(name) }));
}
