import { UserError } from '../../../shared/errors.ts';
import { explainWriteFailure, type Db } from '../database.ts';
import type { Context } from '../handler.ts';
import { NO_END } from '../pieces/intervals.ts';
import { scanFacts, type Scope } from '../reports/scan.ts';
import { VISITS } from '../warehouse/factTables.ts';
import { asWriter, recordTask } from '../warehouse/tasks.ts';
import type { Workspace } from '../workspace.ts';
import { buyerVisits } from './buyerVisits.ts';

/** Fills VisitsByUser and BuyerVisits for every site. The caller holds the writer lock. */
function prepare(db: Db, description: string): void {
  recordTask(db, 'Report preparation', description, () => {
    db.exec('DELETE FROM PreparedVisitCount; DELETE FROM PreparedBuyerRow');
    const addCounts = db.prepare(
      'INSERT INTO PreparedVisitCount SELECT ?, value ->> 0, value ->> 1 FROM jsonb_each(?)',
    );
    const addBuyers = db.prepare(
      'INSERT INTO PreparedBuyerRow VALUES (:siteId, :buyerType, :userType, :users, :visits, :sales, :currency, :amount)',
    );
    for (const siteId of db.prepare<[], number>('SELECT SiteID FROM Site').pluck().all()) {
      const scope: Scope = { db, siteId, from: 0, to: NO_END, applicationId: null };
      addCounts.run(siteId, JSON.stringify([...visitsByUser(scope)]));
      for (const row of buyerVisits(scope)) addBuyers.run({ siteId, ...row });
    }
  });
}

/** The visits of each registered ID, by its key in Term. */
export function visitsByUser(scope: Scope): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { registered } of scanFacts(scope, VISITS, ['registered'])) {
    for (const key of registered) if (key !== 0) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

export function prepareReports(workspace: Workspace): Promise<void> {
  return asWriter(workspace, () => prepare(workspace.warehouse, ''));
}

/** Whether a task that can change imported data has started since the last preparation. An empty import cannot. */
export function areReportsStale(db: Db): boolean {
  const select = `SELECT Task <> 'Report preparation' FROM TaskHistory
    WHERE Task <> 'Configuration synchronization' AND (Task <> 'Report preparation' OR Status = 'completed')
      AND NOT (Task = 'Web server log import' AND Status = 'completed'
        AND EXISTS (SELECT 1 FROM Import WHERE Import.TaskID = TaskHistory.TaskID AND Result ->> 'lines' = 0))
    ORDER BY TaskID DESC LIMIT 1`;
  return db.prepare(select).pluck().get() === 1;
}

/** Best effort: while another task writes, or the disk is full, they stay stale for the next call. */
export async function prepareAfterTask({ workspace, signal }: Context): Promise<void> {
  const db = workspace.warehouse;
  if (signal.aborted || !areReportsStale(db)) return;
  await asWriter(workspace, () => prepare(db, 'Automatic, because the data had changed')).catch((error) => {
    if (!(explainWriteFailure(error) instanceof UserError)) throw error;
  });
}
