import type { ImportResult, TaskStatus } from '../../../shared/imports.ts';
import type { Db } from '../database.ts';
import { firstSourceOf } from '../pieces/sources.ts';
import { statement } from '../warehouse/statements.ts';
import { finishTask, isWriterActive, startTask } from '../warehouse/tasks.ts';
import type { Workspace } from '../workspace.ts';
import { withVisits } from './importReport.ts';

/** A folder that is imported every night would otherwise be listed whole in the history of each. */
const MAX_UNCHANGED_LISTED = 100;

/** Gives the import's ID. */
export function startImport(db: Db, description: string): number {
  return db
    .transaction(() => {
      const taskId = startTask(db, 'Web server log import', description);
      return Number(statement(db, 'INSERT INTO Import (TaskID) VALUES (?)').run(taskId).lastInsertRowid);
    })
    .immediate();
}

export function saveResult(db: Db, result: ImportResult): void {
  const update = 'UPDATE Import SET Result = ? WHERE ImportID = ? RETURNING TaskID';
  const taskId = statement<number>(db, update)
    .pluck()
    .get(JSON.stringify(abridged(result)), result.importId) as number;
  if (result.status !== 'running') finishTask(db, taskId, result.status, result.errors.join('\n') || null);
}

function abridged(result: ImportResult): ImportResult {
  let unchanged = 0;
  const files = result.files.filter(
    ({ status, message }) => status !== 'unchanged' || message !== null || ++unchanged <= MAX_UNCHANGED_LISTED,
  );
  const unlistedFiles = result.files.length - files.length;
  return unlistedFiles > 0 ? { ...result, files, unlistedFiles } : result;
}

/** Newest first. */
export function listImports(workspace: Workspace, siteId?: number): ImportResult[] {
  const db = workspace.warehouse;
  const select =
    'SELECT Status, Result FROM Import JOIN TaskHistory USING (TaskID) WHERE Result IS NOT NULL ORDER BY ImportID DESC';
  return statement<{ Status: TaskStatus; Result: string }>(db, select)
    .all()
    .map(({ Status, Result }) => {
      const status = Status === 'running' && !isWriterActive(workspace) ? 'interrupted' : Status;
      const result: ImportResult = { ...JSON.parse(Result), status };
      return status === 'interrupted' ? withVisits(db, result, firstSourceOf(db, result.importId)) : result;
    })
    .filter(({ siteIds }) => siteId === undefined || siteIds.includes(siteId));
}
