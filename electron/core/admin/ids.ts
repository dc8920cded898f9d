import type { Db } from '../database.ts';
import type { Workspace } from '../workspace.ts';

const WAREHOUSE_TABLES = { site: 'Site', application: 'SiteURL', server: 'ServerGroup' };

export type IdKind = keyof typeof WAREHOUSE_TABLES;

function highestIn(db: Db, table: string): number {
  return db.prepare(`SELECT coalesce(max(rowid), 0) FROM ${table}`).pluck().get() as number;
}

/** Above the warehouse's too: when admin.db is lost or restored, something new must not inherit imported data. */
export function nextId({ admin, warehouse }: Workspace, kind: IdKind): number {
  const taken = Math.max(highestIn(warehouse, WAREHOUSE_TABLES[kind]), kind === 'site' ? highestIn(admin, 'Sites') : 0);
  const increment = `INSERT INTO ResourceCounters VALUES (@kind, @taken + 1)
    ON CONFLICT DO UPDATE SET i_LastID = max(i_LastID, @taken) + 1 RETURNING i_LastID`;
  return admin.prepare(increment).pluck().get({ kind, taken }) as number;
}
