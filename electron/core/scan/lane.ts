import { Worker } from 'node:worker_threads';
import { Threads } from '../startWorker.ts';
import { ChunkScanner } from './chunkScanner.ts';
import type { ScanJob, Scanned, ScanSite } from './scanned.ts';
import { TextList } from './textList.ts';

export interface ScanResult extends Scanned {
  list: TextList;
}

export const scanThreads = new Threads(import.meta.filename, 'scanWorker');

/** One scanner, on a thread of its own or on this one. Its results come in the order of its jobs. */
export class Lane {
  private readonly waiting: (PromiseWithResolvers<ScanResult> & { weight: number })[] = [];
  private readonly scanner: Worker | ChunkScanner;
  private list = new TextList();
  private failure: Error | undefined;

  constructor(site: ScanSite, isThreaded: boolean) {
    this.scanner = !isThreaded
      ? new ChunkScanner(site)
      : scanThreads.take()
          .on('message', (scanned: Scanned) => this.waiting.shift()?.resolve(this.receive(scanned)))
          .on('error', (error: Error) => {
            this.failure = error;
            for (const { reject } of this.waiting.splice(0)) reject(error);
          });
    if (this.scanner instanceof Worker) this.scanner.postMessage(site);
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
