import { Worker } from 'node:worker_threads';
import { startWorker } from '../startWorker.ts';
import { ChunkScanner } from './chunkScanner.ts';
import type { ScanJob, Scanned, ScanSetUp } from './scanned.ts';
import { TextList } from './textList.ts';

export interface ScanResult extends Scanned {
  list: TextList;
}

let spare: Worker | undefined;

/** Lets the next lane's thread start up while this one is still getting ready. If unused, it holds nothing up. */
export function startWorkerEarly(): void {
  spare ??= startWorker(import.meta.filename, 'scanWorker').once('error', () => (spare = undefined));
  spare.unref();
}

function takeWorker(): Worker {
  const worker = spare ?? startWorker(import.meta.filename, 'scanWorker');
  spare = undefined;
  worker.ref();
  return worker;
}

/** One scanner, on a thread of its own or on this one. Its results come in the order of its jobs. */
export class Lane {
  private readonly waiting: (PromiseWithResolvers<ScanResult> & { weight: number })[] = [];
  private readonly scanner: Worker | ChunkScanner;
  private list = new TextList();
  private failure: Error | undefined;

  constructor(setUp: ScanSetUp, isThreaded: boolean) {
    this.scanner = !isThreaded
      ? new ChunkScanner(setUp)
      : takeWorker()
          .on('message', (scanned: Scanned) => this.waiting.shift()?.resolve(this.receive(scanned)))
          .on('error', (error: Error) => {
            this.failure = error;
            for (const { reject } of this.waiting.splice(0)) reject(error);
          });
    if (this.scanner instanceof Worker) this.scanner.postMessage(setUp);
  }

  get backlog(): number {
    return this.waiting.reduce((sum, { weight }) => sum + weight, 0);
  }

  async scan(job: ScanJob): Promise<ScanResult> {
    if (this.failure) throw this.failure;
    if (this.scanner instanceof ChunkScanner) return this.receive(await this.scanner.scan(job));
    const result = Promise.withResolvers<ScanResult>();
    this.waiting.push({ ...result, weight: job.weight });
    this.scanner.postMessage(job);
    return result.promise;
  }

  close(): void {
    if (this.scanner instanceof Worker) void this.scanner.terminate();
  }

  private receive(scanned: Scanned): ScanResult {
    if (scanned.firstText === 1) this.list = new TextList();
    this.list.append(scanned.texts);
    return { ...scanned, list: this.list };
  }
}
