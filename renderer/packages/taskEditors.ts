import type { CsvTask } from '../../shared/commerce.ts';
import type { PackageTask, TaskKind, TaskOf } from '../../shared/packages.ts';
import { openDialog } from '../app/dialogs.ts';

/** Asks for a task's settings, starting from those of `task` if there is one. */
type Editor<Task> = (onSave: (task: Task) => void, task?: Task) => void;
type SaveCsvTask = (task: CsvTask) => void;

/** A kind without settings gives the task itself. */
const EDITORS: { [Kind in TaskKind]: Editor<TaskOf<Kind>> | TaskOf<Kind> } = {
  synchronize: { task: 'synchronize' },
  importLogs: (onSave, task) => openDialog({ type: 'importTask', task, onSave }),
  prepareReports: { task: 'prepareReports' },
  importOrders: (onSave, task) => openDialog({ type: 'csvTask', kind: 'orders', task, onSave: onSave as SaveCsvTask }),
  importProfiles: (onSave, task) =>
    openDialog({ type: 'csvTask', kind: 'profiles', task, onSave: onSave as SaveCsvTask }),
  deleteData: (onSave, task) => openDialog({ type: 'deletionTask', task, onSave }),
};

export function hasSettings(kind: TaskKind): boolean {
  return typeof EDITORS[kind] === 'function';
}

export function editTask(kind: TaskKind, onSave: (task: PackageTask) => void, task?: PackageTask): void {
  const editor = EDITORS[kind] as Editor<PackageTask> | PackageTask;
  if (typeof editor === 'function') editor(onSave, task);
  else onSave(editor);
}
