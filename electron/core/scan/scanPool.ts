import { availableParallelism } from 'node:os';
import { performance } from 'node:perf_hooks';
import { VisitorNumbers } from '../classify/visitorNumbers.ts';
import { READ_OFFSET } from '../logs/byteSource.ts';
import { crc32 } from '../logs/checksums.ts';
import { bufferSize } from '../logs/chunker.ts';
import { HitReader, layoutAfter } from '../logs/hitReader.ts';
import type { Layout } from '../logs/layout.ts';
import type { ParsedAhead } from '../logs/parsedAhead.ts';
import { Lane, type ScanResult } from './lane.ts';
import { linesOfJob, roomAfterText, textOfJob, type ScanJob, type ScanSetUp } from './scanned.ts';

export interface Tuning {
  chunkBytes: number;
  /** Besides the writer's thread, which helps them. */
  workers: number;
  /** The chunks that may be read but not yet stored. */
  chunksAhead: number;
}

/** One writer keeps up with no more than this. */
const MAX_WORKERS = 4;
/** Below this, a worker takes longer to start than the work does. */
const WORKER_THRESHOLD_BYTES = 8 << 20;

/** Shares of `chunksAhead` that wait for the workers: below the first is a lull, and above the second they are behind. */
const ENOUGH = 0.2;
const PLENTY = 0.7;
const LONG_LULL_CHUNKS = 16;
/** This many small chunks count as one. */
const SMALL_CHUNKS = 6;
/** Longer than a worker takes to start and warm up. */
const MIN_IDLE_MILLISECONDS = 700;

export function tuningFor(bytes: number): Tuning {
  const workers = bytes < WORKER_THRESHOLD_BYTES ? 0 : Math.min(availableParallelism() - 1, MAX_WORKERS);
  return { chunkBytes: 4 << 20, workers, chunksAhead: workers > 0 ? 12 : 0 };
}

/** The scanners of one site's import, and the buffers that they share with it. */
export class ScanPool {
  readonly chunkBytes: number;
  private readonly setUp: ScanSetUp;
  private readonly tuning: Tuning;
  /** By their length. */
  private readonly spareBuffers = new Map<number, Buffer[]>();
  private readonly atStart = performance.eventLoopUtilization();
  private readonly visitors: VisitorNumbers;
  private workers: Lane[] | undefined;
  private ownLane: Lane | undefined;
  /** The chunks handed out since the workers last had enough. */
  private sinceEnough = 0;
  private doWorkersParse = false;

  constructor(setUp: ScanSetUp, tuning: Tuning) {
    this.setUp = setUp;
    this.tuning = tuning;
    this.chunkBytes = tuning.chunkBytes;
    this.visitors = new VisitorNumbers(setUp.site.settings, 'writer');
  }

  /** `nextLayout` gives the one after the job's text. It waits for the scan only if nothing else can tell. */
  scan(job: ScanJob): { scanning: Promise<ScanResult>; nextLayout: () => Promise<Layout> } {
    const { lane, needsHelp, isBehind } = this.chooseLane(job.weight / this.chunkBytes);
    const ahead = needsHelp ? this.parseAhead(job, isBehind ? this.visitors : null) : null;
    const scanning = lane.scan({ ...job, ahead, checksum: isBehind ? checksumAhead(job) : job.checksum });
    // It is awaited only when its turn comes, and never if the import stops first.
    scanning.catch(() => {});
    const nextLayout = async (): Promise<Layout> =>
      ahead?.layout ?? layoutAfter(job.layout, textOfJob(job, job.length)) ?? (await scanning).layout;
    return { scanning, nextLayout };
  }

  /** Small files get small chunks, so that more of them can be on their way. */
  chunkBytesFor(logBytes: number): number {
    return logBytes < this.chunkBytes / SMALL_CHUNKS ? Math.ceil(this.chunkBytes / SMALL_CHUNKS) : this.chunkBytes;
  }

  /** Its memory goes on past it, so that there is room after any text. */
  takeBuffer(chunkBytes: number): Buffer {
    const length = bufferSize(chunkBytes);
    return (
      this.spareBuffers.get(length)?.pop() ??
      Buffer.from(new SharedArrayBuffer(READ_OFFSET + length + chunkBytes), READ_OFFSET, length)
    );
  }

  /** No scanner may still be reading it. */
  returnBuffer(buffer: Buffer): void {
    this.spareBuffers.getOrInsertComputed(buffer.length, () => []).push(buffer);
  }

  close(): void {
    for (const lane of this.workers ?? []) lane.close();
  }

  /**
   * That of the least busy worker. This thread scans too only if it mostly waits, as that makes it compile the scanner
   * and decode each value a second time. While the workers are behind, it does all else that needs no decoding.
   */
  private chooseLane(chunks: number): { lane: Lane; needsHelp: boolean; isBehind: boolean } {
    const { setUp, tuning } = this;
    this.workers ??= Array.from({ length: tuning.workers }, () => new Lane(setUp, true));
    const backlog = this.workers.reduce((sum, lane) => sum + lane.backlog, 0) / tuning.chunkBytes;
    const hasPlenty = backlog >= tuning.chunksAhead * PLENTY;
    if (tuning.workers === 0 || (hasPlenty && (this.ownLane || this.isMostlyIdle())))
      return { lane: (this.ownLane ??= new Lane(setUp, false)), needsHelp: false, isBehind: false };
    const lane = this.workers.reduce((best, one) => (one.backlog < best.backlog ? one : best));
    return { lane, needsHelp: this.sparesParsing(backlog, chunks) || hasPlenty, isBehind: hasPlenty };
  }

  /** A worker that never parses need not compile the parser. They are spared that until they are short of work for long. */
  private sparesParsing(backlog: number, chunks: number): boolean {
    const hasEnough = backlog >= this.tuning.chunksAhead * ENOUGH;
    this.sinceEnough = hasEnough ? 0 : this.sinceEnough + chunks;
    this.doWorkersParse ||= this.sinceEnough >= LONG_LULL_CHUNKS;
    return !this.doWorkersParse;
  }

  private isMostlyIdle(): boolean {
    const { idle, utilization } = performance.eventLoopUtilization(this.atStart);
    return idle > MIN_IDLE_MILLISECONDS && utilization < 0.6;
  }

  private parseAhead(job: ScanJob, visitors: VisitorNumbers | null): ParsedAhead {
    const { buffer, offset } = roomAfterText(job);
    const room = new Int32Array(buffer, offset, (buffer.byteLength - offset) >> 2);
    return new HitReader(linesOfJob(job), job.layout, this.setUp.site.settings).parseAhead(room, visitors);
  }
}

/** Leaves the scanner nothing to add to the checksum. Being native code, this is the cheapest work to move. */
function checksumAhead(job: ScanJob): ScanJob['checksum'] {
  const { crc, length } = job.checksum;
  return { crc: crc32(textOfJob(job, length), crc), length: 0 };
}
