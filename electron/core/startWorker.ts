import { dirname, extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';

/** Starts the named module that stands beside the caller, as TypeScript in the sources and as JavaScript once built. */
export function startWorker(callerFile: string, name: string, workerData?: unknown): Worker {
  return new Worker(join(dirname(callerFile), name + extname(callerFile)), { workerData });
}
