import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { bufferSize } from '../logs/chunker.ts';
import type { SiteRules } from '../siteRules.ts';
import { ChunkScanner } from './chunkScanner.ts';
import type { ScanJob, Scanned } from './scanned.ts';

/** The writer's copy of one scanner's texts, with what it has worked out for each. */
export interface TextList {
  texts: (string | null)[];
  /** The dictionary's key; for tickets, that of the registered ID. -1 until it is known. */
  keys: number[];
  /** For tickets. */
  users: Map<number, number>;
}

export interface ScanResult extends Scanned {
  list: TextList;
}

export interface Tuning {
  chunkBytes: number;
  /** 0 scans on the writer's thread. */
  workers: number;
}

/** One writer keeps up with no more than this. */
const MAX_WORKERS = 6;
/** Below this, a worker takes longer to start than the work does. */
const WORKER_THRESHOLD_BYTES = 4 << 20;

export function tuningFor(bytes: number): Tuning {
  const cores = availableParallelism();
  const workers = Math.min(Math.max(cores - 1, Math.min(cores, 2)), MAX_WORKERS);
  return { chunkBytes: 2 << 20, workers: bytes < WORKER_THRESHOLD_BYTES ? 0 : workers };
}

/** One scanner, on a thread of its own or on this one. Its results come in the order of its jobs. */
class Lane {
  private readonly waiting: PromiseWithResolvers<ScanResult>[] = [];
  private readonly scanner: Worker | ChunkScanner;
  private list = newTextList();
  private failure: Error | undefined;

  constructor(site: SiteRules, isThreaded: boolean) {
    const file = join(import.meta.dirname, `scanWorker${extname(import.meta.filename)}`);
    this.scanner = !isThreaded
      ? new ChunkScanner(site)
      : new Worker(file, { workerData: site })
          .on('message', (scanned: Scanned) => this.waiting.shift()?.resolve(this.receive(scanned)))
          .on('error', (error: Error) => {
            this.failure = error;
            for (const { reject } of this.waiting.splice(0)) reject(error);
          });
  }

  async scan(job: ScanJob): Promise<ScanResult> {
    if (this.failure) throw this.failure;
    if (this.scanner instanceof ChunkScanner) return this.receive(this.scanner.scan(job));
    const result = Promise.withResolvers<ScanResult>();
    this.waiting.push(result);
    this.scanner.postMessage(job);
    return result.promise;
  }

  close(): void {
    if (this.scanner instanceof Worker) void this.scanner.terminate();
  }

  private receive(scanned: Scanned): ScanResult {
    if (scanned.firstText === 1) this.list = newTextList();
    for (const text of scanned.texts) {
      this.list.texts.push(text);
      this.list.keys.push(-1);
    }
    return { ...scanned, list: this.list };
  }
}

function newTextList(): TextList {
  return { texts: [null], keys: [0], users: new Map() };
}

/** The scanners of one site's import, and the buffers that they share with it. */
export class ScanPool {
  readonly chunkBytes: number;
  private readonly site: SiteRules;
  private readonly workers: number;
  private readonly spareBuffers: Buffer[] = [];
  private lanes: Lane[] = [];
  private turn = 0;

  constructor(site: SiteRules, { chunkBytes, workers }: Tuning) {
    this.site = site;
    this.chunkBytes = chunkBytes;
    this.workers = workers;
  }

  scan(job: ScanJob): Promise<ScanResult> {
    if (this.lanes.length === 0) {
      this.lanes = Array.from({ length: this.workers || 1 }, () => new Lane(this.site, this.workers > 0));
    }
    const result = this.lanes[this.turn++ % this.lanes.length].scan(job);
    // It is awaited only when its turn comes, and never if the import stops first.
    result.catch(() => {});
    return result;
  }

  takeBuffer(): Buffer {
    return this.spareBuffers.pop() ?? Buffer.from(new SharedArrayBuffer(bufferSize(this.chunkBytes)));
  }

  /** No scanner may still be reading it. */
  returnBuffer(buffer: Buffer): void {
    this.spareBuffers.push(buffer);
  }

  close(): void {
    for (const lane of this.lanes) lane.close();
  }
}
