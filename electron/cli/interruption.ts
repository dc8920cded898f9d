const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs a task with a signal that aborts on Ctrl+C and on SIGTERM. At other times those end the process. */
export async function untilInterrupted<Result>(task: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  // Not `once`: under npx, Ctrl+C arrives twice.
  for (const name of SIGNALS) process.on(name, abort);
  try {
    return await task(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, abort);
  }
}
