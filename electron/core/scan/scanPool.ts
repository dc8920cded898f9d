import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { bufferSize } from '../logs/chunker.ts';
import type { SiteRules } from '../siteRules.ts';
import { startWorker } from '../startWorker.ts';
import type { TicketHolder } from '../users/tickets.ts';
import { ChunkScanner } from './chunkScanner.ts';
import type { ScanJob, Scanned } from './scanned.ts';

/** The writer's copy of one scanner's texts, with what it has worked out for each. */
export interface TextList {
  /** 0 stands for none, as SQLite binds a number three times faster than a null. */
  texts: (string | 0)[];
  /** The dictionary's key; for tickets, that of the registered ID. -1 until it is known. */
  keys: number[];
  /** For tickets. */
  holders: Map<number, TicketHolder>;
}

export interface ScanResult extends Scanned {
  list: TextList;
}

export interface Tuning {
  chunkBytes: number;
  /** Besides the writer's thread, which scans when they have enough to do. */
  workers: number;
  /** The chunks that may be read but not yet stored. */
  chunksAhead: number;
}

/** One writer keeps up with no more than this. */
const MAX_WORKERS = 4;
/** Below this, a worker takes longer to start than the work does. */
const WORKER_THRESHOLD_BYTES = 8 << 20;

export function tuningFor(bytes: number): Tuning {
  const workers = bytes < WORKER_THRESHOLD_BYTES ? 0 : Math.min(availableParallelism() - 1, MAX_WORKERS);
  return { chunkBytes: 2 << 20, workers, chunksAhead: workers > 0 ? 24 : 0 };
}

/** One scanner, on a thread of its own or on this one. Its results come in the order of its jobs. */
class Lane {
  private readonly waiting: PromiseWithResolvers<ScanResult>[] = [];
  private readonly scanner: Worker | ChunkScanner;
  private list = newTextList();
  private failure: Error | undefined;

  constructor(site: SiteRules, isThreaded: boolean) {
    this.scanner = !isThreaded
      ? new ChunkScanner(site)
      : startWorker(import.meta, 'scanWorker', site)
          .on('message', (scanned: Scanned) => this.waiting.shift()?.resolve(this.receive(scanned)))
          .on('error', (error: Error) => {
            this.failure = error;
            for (const { reject } of this.waiting.splice(0)) reject(error);
          });
  }

  get backlog(): number {
    return this.waiting.length;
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
  return { texts: [0], keys: [0], holders: new Map() };
}

/** The scanners of one site's import, and the buffers that they share with it. */
export class ScanPool {
  readonly chunkBytes: number;
  private readonly site: SiteRules;
  private readonly tuning: Tuning;
  private readonly spareBuffers: Buffer[] = [];
  private workers: Lane[] | undefined;
  private ownLane: Lane | undefined;

  constructor(site: SiteRules, tuning: Tuning) {
    this.site = site;
    this.tuning = tuning;
    this.chunkBytes = tuning.chunkBytes;
  }

  scan(job: ScanJob): Promise<ScanResult> {
    const result = this.freeLane().scan(job);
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
    for (const lane of this.workers ?? []) lane.close();
  }

  /** The least busy worker; or this thread, rather than have it wait for them. */
  private freeLane(): Lane {
    const { site, tuning } = this;
    this.workers ??= Array.from({ length: tuning.workers }, () => new Lane(site, true));
    const backlog = this.workers.reduce((sum, lane) => sum + lane.backlog, 0);
    if (backlog >= tuning.chunksAhead * 0.75 || tuning.workers === 0) return (this.ownLane ??= new Lane(site, false));
    return this.workers.reduce((best, lane) => (lane.backlog < best.backlog ? lane : best));
  }
}
