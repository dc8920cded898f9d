import { messageOf, UserError } from '../../../shared/errors.ts';
import { explainWriteFailure } from '../database.ts';
import type { Context } from '../handler.ts';
import { synchronizeIfStale } from '../sync/synchronize.ts';
import { asWriter, finishTask, startTask, type TaskName } from './tasks.ts';

/** Runs a task as one transaction, so that a cancel, a failure or a kill changes nothing. */
export function atomicTask<Result>(
  { workspace, signal }: Context,
  task: TaskName,
  description: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const db = workspace.warehouse;
  return asWriter(workspace, async () => {
    synchronizeIfStale(workspace);
    const taskId = startTask(db, task, description);
    try {
      db.exec('BEGIN IMMEDIATE');
      const result = await work();
      finishTask(db, taskId, 'completed');
      db.exec('COMMIT');
      db.pragma('wal_checkpoint(TRUNCATE)');
      return result;
    } catch (error) {
      if (db.inTransaction) db.exec('ROLLBACK');
      const failure = signal.aborted
        ? new UserError('It was cancelled, and nothing was changed.')
        : explainWriteFailure(error);
      finishTask(db, taskId, signal.aborted ? 'cancelled' : 'failed', messageOf(failure));
      throw failure;
    }
  });
}
