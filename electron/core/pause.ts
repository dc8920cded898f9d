import { setImmediate as nextTurn } from 'node:timers/promises';

export type Pause = () => Promise<void>;

/** Long work awaits this often. It lets messages in, and throws once the work is cancelled. */
export function pauseFor(signal: AbortSignal): Pause {
  return async () => {
    await nextTurn();
    signal.throwIfAborted();
  };
}
