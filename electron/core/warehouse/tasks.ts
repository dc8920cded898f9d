import Database from 'better-sqlite3';
import { join } from 'node:path';
import { messageOf, UserError } from '../../../shared/errors.ts';
import type { TaskStatus } from '../../../shared/imports.ts';
import { hasSqliteCode, type Db } from '../database.ts';
import type { Workspace } from '../workspace.ts';

export type TaskName =
  | 'Configuration synchronization'
  | 'Web server log import'
  | 'Transaction data import'
  | 'Profile data import'
  | 'Report preparation'
  | 'Apply current rules to past imports'
  | 'Data deletion';

/** SQLite's lock on an empty file, because the system releases it even when the process is killed. */
function tryLock(workspace: Workspace, waitMilliseconds: number): Db | null {
  const lock = new Database(join(workspace.directory, 'writer.lock'), { timeout: waitMilliseconds });
  try {
    lock.pragma('journal_mode = MEMORY');
    return lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (hasSqliteCode(error, 'BUSY')) return null;
    throw error;
  }
}

export function isWriterActive(workspace: Workspace): boolean {
  return !tryLock(workspace, 0)?.close();
}

/** Runs `work` as the warehouse's only writer. */
export async function asWriter<Result>(workspace: Workspace, work: () => Result | Promise<Result>): Promise<Result> {
  // The short wait outlasts another process's isWriterActive.
  const lock = tryLock(workspace, 200);
  if (!lock)
    throw new UserError('Another import or task is writing to this workspace. Try again when it has finished.');
  try {
    return await work();
  } finally {
    lock.close();
  }
}

/** Only the writer may call this, so any task that is still marked as running was killed. */
export function startTask(db: Db, task: TaskName, description = ''): number {
  db.exec(`UPDATE TaskHistory SET Status = 'interrupted' WHERE Status = 'running'`);
  const insert = `INSERT INTO TaskHistory (Task, Description, Status, StartTime) VALUES (?, ?, 'running', datetime())`;
  return Number(db.prepare(insert).run(task, description).lastInsertRowid);
}

export function finishTask(db: Db, taskId: number, status: TaskStatus, message: string | null = null): void {
  const update = 'UPDATE TaskHistory SET Status = ?, Message = ?, EndTime = datetime() WHERE TaskID = ?';
  db.prepare(update).run(status, message, taskId);
}

/** Runs `work` in one transaction, and gives it a row in TaskHistory whether or not it succeeds. */
export function recordTask<Result>(db: Db, task: TaskName, description: string, work: () => Result): Result {
  const taskId = startTask(db, task, description);
  try {
    const result = db.transaction(work).immediate();
    finishTask(db, taskId, 'completed');
    return result;
  } catch (error) {
    finishTask(db, taskId, 'failed', messageOf(error));
    throw error;
  }
}
