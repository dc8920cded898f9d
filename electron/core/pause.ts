import { setImmediate as nextTurn } from 'node:timers/promises';

export type Pause = () => Promise<void>;

const SLICE_MILLISECONDS = 2;

/** Long work awaits this often. It lets messages in, and throws once the work is cancelled. */
export function pauseFor(signal: AbortSignal): Pause {
  let sliceEnd = 0;
  return async () => {
    if (performance.now() >= sliceEnd) {
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    signal.throwIfAborted();
  };
}
