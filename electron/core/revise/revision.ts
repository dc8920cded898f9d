import type { Context } from '../handler.ts';
import { pauseFor } from '../pause.ts';
import { atomicTask } from '../warehouse/atomicTask.ts';
import type { TaskName } from '../warehouse/tasks.ts';
import { deleteUnusedTexts } from './unusedTexts.ts';

/** Runs a task that removes imported data as one transaction. */
export function revise<Result>(
  context: Context,
  task: TaskName,
  description: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const db = context.workspace.warehouse;
  // Deleted rows are overwritten, so that they cannot be read out of the file.
  db.pragma('secure_delete = ON');
  return atomicTask(context, task, description, async () => {
    const result = await work();
    await deleteUnusedTexts(db, pauseFor(context.signal));
    return result;
  }).finally(() => db.pragma('secure_delete = OFF'));
}
