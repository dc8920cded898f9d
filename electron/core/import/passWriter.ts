import { joined } from '../logs/checksums.ts';
import type { Chunk } from '../logs/chunker.ts';
import { LogError } from '../logs/logError.ts';
import { addFingerprints } from '../pieces/fingerprints.ts';
import { contains, intersect, interval, type Intervals } from '../pieces/intervals.ts';
import { OverlapFinder, type Run } from '../pieces/overlap.ts';
import { addPiece, savePiece, type Bookmark, type Piece } from '../pieces/pieces.ts';
import { isIn, saveSource, type Source } from '../pieces/sources.ts';
import { OVERLAP, SKIP, type ScanJob } from '../scan/scanned.ts';
import type { ScanResult } from '../scan/lane.ts';
import type { ScanPool } from '../scan/scanPool.ts';
import type { FileReport } from './fileReport.ts';
import type { Pass } from './passes.ts';
import type { SiteWriter } from './siteWriter.ts';

/** A chunk, scanned on the assumption that all its lines are to be taken. */
export interface ScannedChunk {
  chunk: Chunk;
  job: ScanJob;
  result: ScanResult;
}

interface HeldChunk extends ScannedChunk {
  firstLine: number;
  runsAtEnd: () => Run[];
}

/** The log that a pass reads. */
export interface PassTarget {
  chain: Piece[];
  head: number;
  start: Bookmark;
  report: FileReport;
}

export class OverlapStop extends LogError {}

/**
 * Stores the chunks of one pass, in order. A chunk is held back while it may yet turn out to be overlap, and is
 * scanned again if some of its lines are not to be taken. What it stores and the record of it go in one transaction.
 */
export class PassWriter {
  /** The piece being read; for new text, null until some is stored. */
  piece: Piece | null;
  private readonly writer: SiteWriter;
  private readonly pool: ScanPool;
  private readonly pass: Pass;
  private readonly target: PassTarget;
  private readonly finder: OverlapFinder | null;
  private readonly held: HeldChunk[] = [];
  private source: Source | null = null;
  private nextLine: number;
  private lineEnds: number;

  constructor(writer: SiteWriter, pool: ScanPool, pass: Pass, target: PassTarget) {
    const { id: siteId, settings } = writer.site;
    const { chain, start } = target;
    this.writer = writer;
    this.pool = pool;
    this.pass = pass;
    this.target = target;
    this.piece = pass.piece;
    this.nextLine = start.validLines;
    this.lineEnds = start.lineEnds;
    const looksForOverlap = settings.overlapAction !== 'importAll' && !pass.refills;
    const ownPieces = chain.map(({ id }) => id);
    this.finder = looksForOverlap
      ? new OverlapFinder(writer.db, siteId, settings.overlapMinutes, ownPieces, start)
      : null;
  }

  async add(scanned: ScannedChunk): Promise<void> {
    const { hashes, times, period, isWaiting } = scanned.result;
    if (isWaiting) {
      this.target.report.hasWaitingLine = true;
      return this.pool.returnBuffer(scanned.chunk.buffer);
    }
    this.held.push({
      ...scanned,
      firstLine: this.nextLine,
      runsAtEnd: this.finder?.add(hashes, times, period) ?? (() => []),
    });
    this.nextLine += hashes.length;
    await this.storeSettled();
  }

  async finish(): Promise<void> {
    const { chain, start } = this.target;
    const endsLog = !this.pass.piece || this.pass.piece === chain.at(-1);
    this.finder?.finish(endsLog ? { firstNewLine: start.validLines, ownRootId: chain.at(0)?.rootId } : null);
    await this.storeSettled();
    if (this.source && this.source.lines !== this.pass.region.lines)
      saveSource(this.writer.db, { ...this.source, lines: this.pass.region.lines });
  }

  private async storeSettled(): Promise<void> {
    const { held, finder } = this;
    while (held.length > 0 && held[0].firstLine + held[0].result.hashes.length <= (finder?.settledBefore ?? Infinity)) {
      await this.store(held.shift() as HeldChunk);
    }
  }

  private async store(held: HeldChunk): Promise<void> {
    const { writer, pass } = this;
    const { report } = this.target;
    const endLine = held.firstLine + held.result.hashes.length;
    const overlaps = pass.refills?.overlaps ?? intersect(this.finder?.overlaps ?? [], interval(0, endLine));
    const verdicts = this.verdictsFor(held, overlaps);
    if (verdicts?.includes(OVERLAP) && !pass.refills && writer.site.settings.overlapAction !== 'discard') {
      throw new OverlapStop(
        'unreadable',
        'It repeats lines that another file already gave, and the overlap action is to stop.',
      );
    }
    const result = verdicts ? await this.pool.scan({ ...held.job, verdicts }).scanning : held.result;

    const lineEndsBefore = this.lineEnds;
    this.lineEnds += result.lineCount - (held.chunk.end.isMidLine ? 1 : 0);
    const piece = pass.piece ?? this.extendPiece({ ...held, result }, endLine);
    const source: Source = {
      id: this.source?.id ?? pass.refills?.sourceId ?? 0,
      pieceId: piece.id,
      importId: pass.importId,
      times: pass.region.times,
      // New text's piece ends here too, so its source can stay open-ended.
      lines: pass.piece ? intersect(pass.region.lines, interval(0, endLine)) : pass.region.lines,
      overlaps,
    };
    source.id = saveSource(writer.db, source);
    this.source = source;
    writer.add(result, source.id);
    report.add(result, source.id, lineEndsBefore);
    this.pool.returnBuffer(held.chunk.buffer);
  }

  /** Null when every line is simply to be classified. */
  private verdictsFor({ firstLine, job, result: { times } }: HeldChunk, overlaps: Intervals): Uint8Array | null {
    const { piece, region, earlier } = this.pass;
    if (!piece && (overlaps.at(-1)?.[1] ?? 0) <= firstLine) return null;
    const verdicts = Uint8Array.from(times, (time, index) => {
      const line = firstLine + index;
      if (isIn(region, line, time)) return contains(overlaps, line) ? OVERLAP : 0;
      const isOutOfRange = time < job.from || time >= job.to;
      return isOutOfRange && !earlier.some((dealtWith) => isIn(dealtWith, line, time)) ? 0 : SKIP;
    });
    return verdicts.some(Boolean) ? verdicts : null;
  }

  private extendPiece({ chunk, result, firstLine, runsAtEnd }: HeldChunk, endLine: number): Piece {
    const { db, site } = this.writer;
    const { chain, head, start, report } = this.target;
    const piece = (this.piece ??= addPiece(db, site.id, chain.at(-1), head, start, report.path));
    this.finder?.ownPieces.add(piece.id);
    const { crc, offset } = piece.ending.position;
    piece.ending = {
      position: { ...chunk.end, crc: joined(crc, result.crc, chunk.end.offset - offset) },
      layout: result.layout,
      validLines: endLine,
      lineEnds: this.lineEnds,
      runs: runsAtEnd(),
    };
    if (result.hashes.length > 0) {
      const [firstTime, lastTime] = result.period;
      addFingerprints(db, site.id, { pieceId: piece.id, firstLine, firstTime, lastTime, hashes: result.hashes });
      piece.firstTime = Math.min(firstTime, piece.firstTime ?? firstTime);
      piece.lastTime = Math.max(lastTime, piece.lastTime ?? lastTime);
    }
    savePiece(db, piece);
    return piece;
  }
}
