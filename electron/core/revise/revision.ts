import { messageOf, UserError } from '../../../shared/errors.ts';
import { explainWriteFailure } from '../database.ts';
import type { Context } from '../handler.ts';
import { pauseFor } from '../pause.ts';
import { synchronizeIfStale } from '../sync/synchronize.ts';
import { asWriter, finishTask, startTask, type TaskName } from '../warehouse/tasks.ts';
import { deleteUnusedTexts } from './unusedTexts.ts';

/** Runs a task that removes imported data as one transaction, so that a cancel, a failure or a kill changes nothing. */
export function revise<Result>(
  context: Context,
  task: TaskName,
  description: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const { workspace, signal } = context;
  const db = workspace.warehouse;
  return asWriter(workspace, async () => {
    synchronizeIfStale(workspace);
    const taskId = startTask(db, task, description);
    // Deleted rows are overwritten, so that they cannot be read out of the file.
    db.pragma('secure_delete = ON');
    try {
      db.exec('BEGIN IMMEDIATE');
      const result = await work();
      await deleteUnusedTexts(db, pauseFor(signal));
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
    } finally {
      db.pragma('secure_delete = OFF');
    }
  });
}
