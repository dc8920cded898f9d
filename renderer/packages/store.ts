import { create } from 'zustand';
import { messageOf } from '../../shared/errors.ts';
import { packageSchema, type Package, type PackageResult, type PackageTask } from '../../shared/packages.ts';
import { parseInput } from '../../shared/validation.ts';
import { request } from '../api.ts';
import { closeDialog, isDialogOpen, openDialog, useDialogs } from '../app/dialogs.ts';
import { showError } from '../app/store.ts';
import { runTask } from '../app/task.ts';

interface PackageState {
  draft: Package;
  /** As it was last opened or saved. */
  saved: Package;
  file: string | null;
  /** The position of the task that is running. */
  running: number | null;
  result: PackageResult | null;
  error: string | null;
}

function stateOf(content: Package, file: string | null): PackageState {
  return { draft: content, saved: content, file, running: null, result: null, error: null };
}

const BLANK = stateOf({ name: 'New package', tasks: [] }, null);

export const usePackage = create<PackageState>(() => BLANK);

export function isEdited({ draft, saved }: PackageState): boolean {
  return JSON.stringify(draft) !== JSON.stringify(saved);
}

export function setName(name: string): void {
  usePackage.setState(({ draft }) => ({ draft: { ...draft, name } }));
}

export function setTasks(tasks: PackageTask[]): void {
  usePackage.setState(({ draft }) => ({ draft: { ...draft, tasks }, result: null, error: null }));
}

function showProblem(error: unknown): void {
  if (isDialogOpen('package')) usePackage.setState({ error: messageOf(error) });
  else showError(error);
}

function show(state: PackageState): void {
  usePackage.setState(state);
  openDialog({ type: 'package' });
}

function afterAsking(leave: () => void): void {
  const state = usePackage.getState();
  if (state.running !== null) return showProblem('The package is running. Let it finish, or cancel it, first.');
  if (!isEdited(state)) return leave();
  openDialog({
    type: 'confirm',
    title: 'Discard the changes?',
    text: `"${state.draft.name}" has changes that are not saved.`,
    action: 'Discard',
    onConfirm: leave,
  });
}

export function newPackage(): void {
  afterAsking(() => show(BLANK));
}

export async function openPackage(): Promise<void> {
  try {
    const file = await request('app.chooseFile', { purpose: 'openPackage' });
    if (!file) return;
    const content = await request('packages.read', { file });
    afterAsking(() => show(stateOf(content, file)));
  } catch (error) {
    showProblem(error);
  }
}

export async function savePackage({ choosesFile = false } = {}): Promise<void> {
  const { draft, file: current } = usePackage.getState();
  try {
    const content = parseInput(packageSchema, draft);
    const file =
      current && !choosesFile
        ? current
        : await request('app.chooseFile', { purpose: 'savePackage', name: content.name });
    if (!file) return;
    await request('packages.write', { file, package: content });
    usePackage.setState({ saved: draft, file, error: null });
  } catch (error) {
    showProblem(error);
  }
}

/** Then does `next`, unless the admin chooses to keep editing. */
export function closePackage(next?: () => void): void {
  afterAsking(() => {
    usePackage.setState(BLANK);
    closeDialog('package');
    next?.();
  });
}

export async function runPackage(): Promise<void> {
  const { draft } = usePackage.getState();
  usePackage.setState({ running: 0, result: null, error: null });
  try {
    usePackage.setState({ result: await runTask(`Package "${draft.name}"`, () => request('packages.run', draft)) });
  } catch (error) {
    showProblem(error);
  }
  usePackage.setState({ running: null });
}

/** The main process enables Save Package, and asks before the window closes on unsaved edits. */
export function reportPackageState(): void {
  let reported = '';
  function report(): void {
    const state = { isOpen: isDialogOpen('package'), isEdited: isEdited(usePackage.getState()) };
    if (JSON.stringify(state) === reported) return;
    reported = JSON.stringify(state);
    request('app.packageState', state).catch(showError);
  }
  usePackage.subscribe(report);
  useDialogs.subscribe(report);
}
