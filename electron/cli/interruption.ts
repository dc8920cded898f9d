import { once } from 'node:events';
import { startWorker } from '../core/startWorker.ts';
import { EXIT_FAILURE } from './exitStatus.ts';

/** Runs a task with a signal that aborts on Ctrl+C, on SIGTERM, and when the launcher is killed. */
export async function untilInterrupted<Result>(task: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  // Not `once`: Ctrl+C arrives twice, from the terminal and from the launcher.
  const events = ['SIGINT', 'SIGTERM', 'disconnect'];
  for (const event of events) process.on(event, abort);
  // Listening for "disconnect" would keep the process alive.
  process.channel?.unref();
  if (process.send && !process.connected) abort();
  try {
    return await task(controller.signal);
  } finally {
    for (const event of events) process.off(event, abort);
  }
}

/**
 * For work that blocks the event loop, where no listener would run. Signals keep their default, which ends the process,
 * and a thread watches for the launcher's end.
 */
export async function endWithLauncher(): Promise<void> {
  if (!process.send) return;
  const watch = startWorker(import.meta.filename, 'launcherWatch', process.ppid);
  await once(watch, 'online');
  watch.unref();
  if (!process.connected) process.exit(EXIT_FAILURE);
}
