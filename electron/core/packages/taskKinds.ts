import { CSV_KINDS, describeBadRow, describeCsvResult, type CsvKind, type CsvTask } from '../../../shared/commerce.ts';
import { deletionTargetsOf } from '../../../shared/deletionTask.ts';
import { importRequestOf } from '../../../shared/importTask.ts';
import type { ImportResult } from '../../../shared/imports.ts';
import { count, findByName } from '../../../shared/names.ts';
import type { PackageTask, TaskKind, TaskOf, TaskOutcome } from '../../../shared/packages.ts';
import { readAllSites } from '../admin/sites.ts';
import { commerceHandlers } from '../commerce/handlers.ts';
import type { Context } from '../handler.ts';
import { runImport } from '../import/runImport.ts';
import { prepareReports } from '../preparation/prepare.ts';
import { deleteData } from '../revise/deleteData.ts';
import { select } from '../revise/selection.ts';
import { previewSynchronization } from '../sync/preview.ts';
import { synchronize } from '../sync/synchronize.ts';
import { asWriter } from '../warehouse/tasks.ts';
import type { Workspace } from '../workspace.ts';

export type ReadyTask = (context: Context) => Promise<TaskOutcome>;

interface Runner<Task> {
  /** Checks the task against the workspace, and changes nothing. */
  prepare: (task: Task, workspace: Workspace) => ReadyTask;
  /** For a task that names files. */
  mapPaths?: (task: Task, map: (path: string) => string) => Task;
}

function importOutcome(result: ImportResult): TaskOutcome {
  const { status, lines, outcomes, errors } = result;
  const totals = lines === 0 ? 'No new lines.' : `${count(outcomes.request, 'request')} in ${count(lines, 'line')}.`;
  if (status === 'completed' || status === 'cancelled') return { status, message: totals, import: result };
  return { status: 'failed', message: errors.at(0) ?? totals, import: result };
}

function csvRunner<Task extends CsvTask>(kind: CsvKind): Runner<Task> {
  return {
    prepare({ task: _task, site, ...source }: CsvTask, { admin }) {
      const siteId = findByName('site', readAllSites(admin), site).id;
      return async (context) => {
        const result = await commerceHandlers[CSV_KINDS[kind].channel]({ siteId, ...source }, context);
        const message = [describeCsvResult(kind, result), ...result.badRows.slice(0, 5).map(describeBadRow)].join(' ');
        return { status: 'completed', message };
      };
    },
    mapPaths: (task, map) => ({ ...task, path: map(task.path) }),
  };
}

const RUNNERS: { [Kind in TaskKind]: Runner<TaskOf<Kind>> } = {
  synchronize: {
    prepare: (_task, workspace) => () =>
      asWriter(workspace, () => {
        const changes = previewSynchronization(workspace).flatMap((site) => site.changes).length;
        synchronize(workspace);
        return {
          status: 'completed',
          message: changes === 0 ? 'Nothing had changed.' : `${count(changes, 'change')}.`,
        };
      }),
  },
  importLogs: {
    prepare(task, { admin }) {
      const request = importRequestOf(task, readAllSites(admin));
      return async (context) => importOutcome(await runImport(request, context));
    },
    mapPaths: (task, map) => ({ ...task, paths: task.paths?.map(map), skipPaths: task.skipPaths?.map(map) }),
  },
  prepareReports: {
    prepare: (_task, workspace) => () =>
      prepareReports(workspace).then(() => ({ status: 'completed', message: 'Up to date.' })),
  },
  importOrders: csvRunner('orders'),
  importProfiles: csvRunner('profiles'),
  deleteData: {
    prepare(task, { admin, warehouse }) {
      const targets = deletionTargetsOf(task, readAllSites(admin));
      // Refuses a range that cannot be deleted before any task has run.
      for (const target of targets) select(warehouse, target);
      return async (context) => {
        let hits = 0;
        let orders = 0;
        for (const target of targets) {
          const deleted = await deleteData(target, context);
          hits += deleted.hits;
          orders += deleted.orders;
        }
        return {
          status: 'completed',
          message: `Deleted ${count(hits, 'hit')}${task.withOrders ? ` and ${count(orders, 'order')}` : ''}.`,
        };
      };
    },
  },
};

export function runnerOf({ task }: PackageTask): Runner<PackageTask> {
  return RUNNERS[task] as Runner<PackageTask>;
}
