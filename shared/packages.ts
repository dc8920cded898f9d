import { z } from 'zod';
import { CSV_KINDS, ordersTaskSchema, profilesTaskSchema, summarizeCsvTask } from './commerce.ts';
import { deletionTaskSchema, summarizeDeletionTask } from './deletionTask.ts';
import type { ImportResult } from './imports.ts';
import { importTaskSchema, summarizeImportTask } from './importTask.ts';

// A kind of task has a schema and an entry here. The compiler then asks for its runner and its dialog.
const taskSchema = z.discriminatedUnion(
  'task',
  [
    z.strictObject({ task: z.literal('synchronize') }),
    z.strictObject({ task: z.literal('prepareReports') }),
    importTaskSchema,
    ordersTaskSchema,
    profilesTaskSchema,
    deletionTaskSchema,
  ],
  {
    error: (): string =>
      `Write a task as { "task": "synchronize" }. The tasks are ${Object.keys(TASK_KINDS).join(', ')}.`,
  },
);

export type PackageTask = z.infer<typeof taskSchema>;
export type TaskKind = PackageTask['task'];
export type TaskOf<Kind extends TaskKind> = Extract<PackageTask, { task: Kind }>;

export const TASK_KINDS: { [Kind in TaskKind]: { label: string; summarize: (task: TaskOf<Kind>) => string } } = {
  synchronize: { label: 'Configuration synchronization', summarize: () => 'All sites and Crawler.ini' },
  importLogs: { label: 'Web server log import', summarize: summarizeImportTask },
  importOrders: { label: CSV_KINDS.orders.title, summarize: summarizeCsvTask },
  importProfiles: { label: CSV_KINDS.profiles.title, summarize: summarizeCsvTask },
  prepareReports: { label: 'Report preparation', summarize: () => 'Visits by User and Buyer Visits, for all sites' },
  deleteData: { label: 'Data deletion', summarize: summarizeDeletionTask },
};

export function summarizeTask<Kind extends TaskKind>(task: TaskOf<Kind> & { task: Kind }): string {
  return TASK_KINDS[task.task as Kind].summarize(task);
}

export const packageSchema = z.strictObject({
  name: z.string().trim().min(1, 'Type a name for the package.').max(128),
  tasks: z.array(taskSchema).max(1000),
});
export type Package = z.infer<typeof packageSchema>;

export interface TaskOutcome {
  status: 'completed' | 'failed' | 'cancelled' | 'notRun';
  message: string;
  import?: ImportResult;
}

export interface PackageResult {
  name: string;
  status: Exclude<TaskOutcome['status'], 'notRun'>;
  /** One for each task of the package, in its order. */
  tasks: (TaskOutcome & { task: TaskKind })[];
}

export const TASK_STATUS_LABELS: Record<TaskOutcome['status'], string> = {
  completed: 'Completed',
  failed: 'Failed',
  cancelled: 'Cancelled',
  notRun: 'Not run',
};
