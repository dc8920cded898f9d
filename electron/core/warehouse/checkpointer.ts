import type { Worker } from 'node:worker_threads';
import type { Db } from '../database.ts';
import { startWorker } from '../startWorker.ts';

/** Copies the write-ahead log into the database on another thread, so that the writer never waits for the disk. */
export class Checkpointer {
  /** Settles some time after `finish`. */
  finished: Promise<unknown> | undefined;
  private readonly db: Db;
  private worker: Worker | undefined;

  constructor(db: Db) {
    this.db = db;
  }

  start(): Worker {
    if (!this.worker) {
      // If it fails, nothing is lost: the log keeps its pages for the next checkpoint.
      const worker = startWorker(import.meta.filename, 'checkpointWorker', this.db.name).on('error', () => {});
      this.finished = new Promise((resolve) => worker.once('exit', resolve));
      this.worker = worker;
    }
    return this.worker;
  }

  afterCommit(): void {
    this.start().postMessage('checkpoint');
  }

  finish(): void {
    this.worker?.postMessage('checkpoint');
    this.worker?.postMessage('close');
  }
}
