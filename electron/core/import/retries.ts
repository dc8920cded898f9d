import { setTimeout as wait } from 'node:timers/promises';
import { hasSqliteCode } from '../database.ts';
import { LogError } from '../logs/logError.ts';

const WAIT_MILLISECONDS = 500;

function isLocked(error: unknown): boolean {
  return (error instanceof LogError && error.kind === 'locked') || hasSqliteCode(error, 'BUSY');
}

/** Tries again, a little later each time, while another program has the file or the database locked. */
export async function withRetries<Result>(
  retries: number,
  signal: AbortSignal,
  attempt: () => Result,
): Promise<Result> {
  for (let retry = 1; ; retry++) {
    try {
      return attempt();
    } catch (error) {
      if (retry > retries || !isLocked(error)) throw error;
      await wait(WAIT_MILLISECONDS * Math.min(retry, 4), undefined, { signal });
    }
  }
}
