import { setImmediate } from 'node:timers/promises';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { TASK_KINDS, type Package, type PackageResult, type TaskOutcome } from '../../../shared/packages.ts';
import type { Context } from '../handler.ts';
import type { Workspace } from '../workspace.ts';
import { runnerOf, type ReadyTask } from './taskKinds.ts';

function prepareAll({ tasks }: Package, workspace: Workspace): ReadyTask[] {
  if (tasks.length === 0) throw new UserError('The package has no tasks. Add one first.');
  return tasks.map((task, index) => {
    try {
      return runnerOf(task).prepare(task, workspace);
    } catch (error) {
      throw new UserError(`Task ${index + 1} (${TASK_KINDS[task.task].label}): ${messageOf(error)} No task was run.`);
    }
  });
}

async function attempt(run: ReadyTask, context: Context): Promise<TaskOutcome> {
  try {
    // Lets a Cancel be heard that came during a task which never waits.
    await setImmediate();
    context.signal.throwIfAborted();
    return await run(context);
  } catch (error) {
    return context.signal.aborted
      ? { status: 'cancelled', message: '' }
      : { status: 'failed', message: messageOf(error) };
  }
}

/** Runs the tasks in order, up to the first that does not complete. */
export async function runPackage(content: Package, context: Context): Promise<PackageResult> {
  const result: PackageResult = { name: content.name, status: 'completed', tasks: [] };
  for (const [index, run] of prepareAll(content, context.workspace).entries()) {
    const { task } = content.tasks[index];
    let outcome: TaskOutcome = { status: 'notRun', message: '' };
    if (result.status === 'completed') {
      context.onPackageTask?.(index);
      outcome = await attempt(run, context);
    }
    if (outcome.status !== 'notRun') result.status = outcome.status;
    result.tasks.push({ task, ...outcome });
  }
  return result;
}
