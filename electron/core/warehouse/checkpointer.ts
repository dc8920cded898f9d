import type { Worker } from 'node:worker_threads';
import type { Db } from '../database.ts';
import { Threads } from '../startWorker.ts';

export const checkpointThreads = new Threads(import.meta.filename, 'checkpointWorker');

/** Copies the write-ahead log into the database on another thread, so that the writer never waits for the disk. */
export class Checkpointer {
  private readonly db: Db;
  private worker: Worker | undefined;
  private exited: Promise<unknown> | undefined;

  constructor(db: Db) {
    this.db = db;
  }

  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  afterCommit(): void {
    if (!this.worker) {
      // If it fails, nothing is lost: the log keeps its pages for the next checkpoint.
      const worker = checkpointThreads.take().on('error', () => {});
      this.exited = new Promise((resolve) => worker.once('exit', resolve));
      this.worker = worker;
    }
    this.worker.postMessage(this.db.name);
  }

  async close(): Promise<void> {
    this.worker?.postMessage(null);
    await this.exited;
  }
}
