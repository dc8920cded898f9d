import { create } from 'zustand';
import type { TaskProgress } from '../../shared/imports.ts';
import { request } from '../api.ts';
import { refresh, showError } from './store.ts';

interface TaskState {
  /** The name of the task that this window is running. */
  running: string | null;
  progress: TaskProgress | null;
  cancelling: boolean;
}

const IDLE: TaskState = { running: null, progress: null, cancelling: false };

export const useTask = create<TaskState>(() => IDLE);

/** Shows `work` in the status bar while it runs, and has the pages ask again after it. */
export async function runTask<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const { running } = useTask.getState();
  if (running) throw new Error(`${running} is running. Try again when it has finished.`);
  useTask.setState({ ...IDLE, running: name });
  try {
    return await work();
  } finally {
    await refresh().catch(showError);
    useTask.setState(IDLE);
  }
}

export function cancelTask(): void {
  useTask.setState({ cancelling: true });
  request('app.cancelTask', {}).catch(showError);
}

export function percentDone(progress: TaskProgress | null): number | undefined {
  return progress?.bytesTotal ? Math.min(100, (100 * progress.bytesDone) / progress.bytesTotal) : undefined;
}

/** Keeps the task bar's progress in step with the running task. */
export function reportProgress(): void {
  const report = ({ running, progress }: TaskState): void =>
    void request('app.showProgress', { isRunning: running !== null, percent: percentDone(progress) }).catch(showError);
  report(IDLE);
  useTask.subscribe(report);
}
