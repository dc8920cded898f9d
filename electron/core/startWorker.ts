import { dirname, extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';

/** Starts the named module that stands beside the caller, as TypeScript in the sources and as JavaScript once built. */
export function startWorker(callerFile: string, name: string, workerData?: unknown): Worker {
  return new Worker(join(dirname(callerFile), name + extname(callerFile)), { workerData });
}

/** Threads of one module, of which the next can start up while this thread is still getting ready. */
export class Threads {
  private readonly start: () => Worker;
  private spare: Worker | undefined;

  constructor(callerFile: string, name: string) {
    this.start = () => startWorker(callerFile, name);
  }

  /** If it stays unused, it holds nothing up. */
  startEarly(): void {
    this.spare ??= this.start().once('error', () => (this.spare = undefined));
    this.spare.unref();
  }

  take(): Worker {
    const worker = this.spare ?? this.start();
    this.spare = undefined;
    worker.ref();
    return worker;
  }
}
