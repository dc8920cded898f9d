import { availableParallelism } from 'node:os';
import { performance } from 'node:perf_hooks';
import { Worker } from 'node:worker_threads';
import { bufferSize } from '../logs/chunker.ts';
import { delimiterOf } from '../logs/hitReader.ts';
import { BUFFER_SLACK, Line, type SplitLines } from '../logs/line.ts';
import type { SiteRules } from '../siteRules.ts';
import { startWorker } from '../startWorker.ts';
import { ChunkScanner } from './chunkScanner.ts';
import type { ScanJob, Scanned } from './scanned.ts';
import { TextList } from './textList.ts';

export interface ScanResult extends Scanned {
  list: TextList;
}

export interface Tuning {
  chunkBytes: number;
  /** Besides the writer's thread, which helps when they have enough to do. */
  workers: number;
  /** The chunks that may be read but not yet stored. */
  chunksAhead: number;
}

/** One writer keeps up with no more than this. */
const MAX_WORKERS = 4;
/** Below this, a worker takes longer to start than the work does. */
const WORKER_THRESHOLD_BYTES = 8 << 20;

/** This many small chunks count as one. */
const SMALL_CHUNKS = 6;
/** Longer than a worker takes to start and warm up. */
const MIN_IDLE_MILLISECONDS = 700;

export function tuningFor(bytes: number): Tuning {
  const workers = bytes < WORKER_THRESHOLD_BYTES ? 0 : Math.min(availableParallelism() - 1, MAX_WORKERS);
  return { chunkBytes: 4 << 20, workers, chunksAhead: workers > 0 ? 12 : 0 };
}

/** One scanner, on a thread of its own or on this one. Its results come in the order of its jobs. */
class Lane {
  private readonly waiting: (PromiseWithResolvers<ScanResult> & { bytes: number })[] = [];
  private readonly scanner: Worker | ChunkScanner;
  private list = new TextList();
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

  /** In bytes. */
  get backlog(): number {
    return this.waiting.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  async scan(job: ScanJob): Promise<ScanResult> {
    if (this.failure) throw this.failure;
    if (this.scanner instanceof ChunkScanner) return this.receive(this.scanner.scan(job));
    const result = Promise.withResolvers<ScanResult>();
    this.waiting.push({ ...result, bytes: job.length });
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

/** The scanners of one site's import, and the buffers that they share with it. */
export class ScanPool {
  readonly chunkBytes: number;
  private readonly site: SiteRules;
  private readonly tuning: Tuning;
  /** By their length. */
  private readonly spareBuffers = new Map<number, Buffer[]>();
  private readonly atStart = performance.eventLoopUtilization();
  private workers: Lane[] | undefined;
  private ownLane: Lane | undefined;

  constructor(site: SiteRules, tuning: Tuning) {
    this.site = site;
    this.tuning = tuning;
    this.chunkBytes = tuning.chunkBytes;
  }

  scan(job: ScanJob): Promise<ScanResult> {
    const result = this.assign(job);
    // It is awaited only when its turn comes, and never if the import stops first.
    result.catch(() => {});
    return result;
  }

  /** Small files get small buffers, so that more of them can be on their way. */
  chunkBytesFor(logBytes: number): number {
    return logBytes < this.chunkBytes / SMALL_CHUNKS ? Math.ceil(this.chunkBytes / SMALL_CHUNKS) : this.chunkBytes;
  }

  /** It has room after the text for lines that are split ahead. */
  takeBuffer(chunkBytes: number): Buffer {
    const length = bufferSize(chunkBytes);
    return this.spareBuffers.get(length)?.pop() ?? Buffer.from(new SharedArrayBuffer(length + chunkBytes), 0, length);
  }

  /** No scanner may still be reading it. */
  returnBuffer(buffer: Buffer): void {
    this.spareBuffers.getOrInsertComputed(buffer.length, () => []).push(buffer);
  }

  close(): void {
    for (const lane of this.workers ?? []) lane.close();
  }

  /**
   * Gives the job to the least busy worker. While they have plenty to do, this thread splits its lines first. Only if
   * it still mostly waits does it scan too, as that makes it compile the scanner and decode each value a second time.
   */
  private assign(job: ScanJob): Promise<ScanResult> {
    const { site, tuning } = this;
    this.workers ??= Array.from({ length: tuning.workers }, () => new Lane(site, true));
    const backlog = this.workers.reduce((sum, lane) => sum + lane.backlog, 0) / tuning.chunkBytes;
    const isBehind = backlog >= tuning.chunksAhead * 0.75;
    if (tuning.workers === 0 || (isBehind && (this.ownLane || this.isMostlyIdle())))
      return (this.ownLane ??= new Lane(site, false)).scan(job);
    const lane = this.workers.reduce((best, one) => (one.backlog < best.backlog ? one : best));
    return lane.scan(backlog >= tuning.chunksAhead / 3 ? { ...job, ahead: this.splitAhead(job) } : job);
  }

  private isMostlyIdle(): boolean {
    const { idle, utilization } = performance.eventLoopUtilization(this.atStart);
    return idle > MIN_IDLE_MILLISECONDS && utilization < 0.6;
  }

  private splitAhead({ memory, length, layout }: ScanJob): SplitLines {
    const delimiter = delimiterOf(layout);
    const firstWord = (length + BUFFER_SLACK + 3) >> 2;
    const room = new Int32Array(memory, firstWord * 4, (memory.byteLength >> 2) - firstWord);
    return new Line(Buffer.from(memory), length).splitAhead(delimiter, room);
  }
}
