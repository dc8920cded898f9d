import type { ByteSource } from '../logs/byteSource.ts';
import { Chunker } from '../logs/chunker.ts';
import type { FoundFile } from '../logs/findLogs.ts';
import { LogError } from '../logs/logError.ts';
import { logsIn, openFile, type LogFile } from '../logs/logFile.ts';
import { ANY_HEAD } from '../logs/recognise.ts';
import { pauseFor, type Pause } from '../pause.ts';
import { matchPieces, recallFile, rememberFile, startOfLog, type Piece } from '../pieces/pieces.ts';
import { deleteSources } from '../pieces/sources.ts';
import type { ScanJob } from '../scan/scanned.ts';
import { ScanPool, type Tuning } from '../scan/scanPool.ts';
import type { FileReport } from './fileReport.ts';
import type { ImportReport } from './importReport.ts';
import { openLog, type OpenLog } from './openLog.ts';
import type { Pass, Planner } from './passes.ts';
import { OverlapStop, PassWriter } from './passWriter.ts';
import { Pipeline } from './pipeline.ts';
import { withRetries } from './retries.ts';
import type { SiteWriter } from './siteWriter.ts';

export interface SiteImportOptions {
  writer: SiteWriter;
  report: ImportReport;
  plan: Planner;
  /** Lines outside it are counted as out of range. */
  range: { from: number; to: number };
  retryCount: number;
  tuning: Tuning;
  signal: AbortSignal;
  /** Called between chunks, when everything stored so far is whole. */
  checkpoint: (isGoodMoment: boolean) => Promise<void>;
  /** The progress made before this site's first file. */
  bytesBefore: number;
}

const USUAL_COMPRESSION = 10;

/** A log that is being read. */
interface Reading extends OpenLog {
  file: LogFile;
  report: FileReport;
  chain: Piece[];
}

/** Reads files into one site. Reading runs ahead of storing, across the ends of files too. */
export class SiteImport {
  /** A file's failure has ended the run, as the settings ask. */
  isStopped = false;
  private readonly options: SiteImportOptions;
  private readonly pause: Pause;
  private readonly pool: ScanPool;
  private readonly pipeline: Pipeline;
  /** Of the logs that are read but not yet stored. */
  private readonly pendingHeads: number[] = [];
  private bytesBefore: number;

  constructor(options: SiteImportOptions) {
    this.options = options;
    this.pause = pauseFor(options.signal);
    this.bytesBefore = options.bytesBefore;
    this.pool = new ScanPool({ site: options.writer.site, keys: options.writer.keys }, options.tuning);
    this.pipeline = new Pipeline(options.tuning.chunksAhead * options.tuning.chunkBytes);
  }

  /** A file that has a format in `finished` is reported as having nothing new, without being opened. */
  async run(files: readonly FoundFile[], finished: readonly (string | null)[] = []): Promise<void> {
    const { report, writer } = this.options;
    try {
      for (const [index, found] of files.entries()) {
        if (this.isStopped) break;
        const bytesAfter = this.bytesBefore + found.size;
        if (finished[index] && !found.error) report.addFile(found.path, writer.site.id, false).format = finished[index];
        else await this.importFile(found);
        this.bytesBefore = bytesAfter;
      }
      // With nothing left to read there is time to spare, and less is then left to do after the last chunk.
      if (this.pipeline.isOverHalfFull) await this.options.checkpoint(true);
      await this.pipeline.drain();
    } finally {
      this.pool.close();
    }
  }

  private async importFile({ path, isNamed, error }: FoundFile): Promise<void> {
    const { report, writer, retryCount, signal } = this.options;
    const reports: FileReport[] = [];
    try {
      if (error) throw error;
      for await (const file of logsIn(path, await withRetries(retryCount, signal, () => openFile(path)))) {
        if (this.isStopped) return;
        const fileReport = report.addFile(file.path, writer.site.id, !isNamed || file.isZipMember);
        reports.push(fileReport);
        await this.importLog(file, fileReport).catch((failure) => this.failLater(fileReport, failure));
        this.bytesBefore += file.size;
      }
      await this.pipeline.add(() => {
        if (isNamed && reports.every(({ isSkipped }) => isSkipped)) {
          report.addFile(path, writer.site.id, false).error = new LogError(
            'notALog',
            'The archive holds no access log.',
          );
        }
      });
    } catch (failure) {
      if (!(failure instanceof LogError)) throw failure;
      await this.failLater(report.addFile(path, writer.site.id, !isNamed), failure);
    }
  }

  private async importLog(file: LogFile, report: FileReport): Promise<void> {
    const { plan, writer } = this.options;
    const { db, site } = writer;
    await this.pause();
    const recalled = recallFile(db, site.id, file.path, file.stamp);
    report.format = recalled?.format ?? null;
    if (recalled && plan(recalled.chain, true, file.path).length === 0) return;

    const log = await openLog(file, site, this.pause);
    report.isEmpty = log === null;
    if (!log) return;
    report.format = log.format;
    report.warning = log.warning;
    report.kind = log.layout.kind;
    // A copy of a log that is still on its way into the warehouse must find it there.
    if (this.pendingHeads.some((head) => head === log.head || head === ANY_HEAD)) await this.pipeline.drain();
    const { chain, isComplete } = await matchPieces(db, site.id, log.head, log.open, this.pause);

    this.pendingHeads.push(log.head);
    try {
      const last = await this.readPasses({ ...log, file, report, chain }, plan(chain, isComplete, file.path));
      await this.store(report, () => {
        const piece = last?.piece ?? (isComplete || last ? chain.at(-1) : undefined);
        if (piece && !report.hasWaitingLine) rememberFile(db, site.id, file, log.format, piece);
      });
    } finally {
      await this.pipeline.add(() => void this.pendingHeads.shift());
    }
  }

  /** Gives the writer of the pass over new text, if there is one. */
  private async readPasses(log: Reading, passes: Pass[]): Promise<PassWriter | null> {
    let source: ByteSource | undefined;
    let offset = Infinity;
    let newText: PassWriter | null = null;
    try {
      for (const pass of passes) {
        const parent = pass.piece ? log.chain.find(({ id }) => id === pass.piece?.parentId) : log.chain.at(-1);
        const start = parent?.ending ?? startOfLog(log.layout);
        if (!source || offset > start.position.offset) {
          await source?.close();
          source = await log.open();
          offset = 0;
        }
        for (; offset < start.position.offset; await this.pause()) {
          const step = Math.min(start.position.offset - offset, log.isPlain ? Infinity : this.pool.chunkBytes);
          await source.skip(step);
          offset += step;
        }
        offset = pass.piece?.ending.position.offset ?? Infinity;
        const passWriter = new PassWriter(this.options.writer, this.pool, pass, { ...log, start });
        await this.readPass(log, pass, new Chunker(source, start.position, offset), start.layout, passWriter);
        if (!pass.piece) newText = passWriter;
      }
    } finally {
      await source?.close();
    }
    return newText;
  }

  private async readPass(
    log: Reading,
    pass: Pass,
    chunker: Chunker,
    layout: ScanJob['layout'],
    passWriter: PassWriter,
  ): Promise<void> {
    const { pool, options } = this;
    const { report, server, file } = log;
    const chunkBytes = pool.chunkBytesFor(log.isPlain ? file.size : file.size * USUAL_COMPRESSION);
    while (!chunker.isDone && !report.error && !this.isStopped) {
      await this.pause();
      const buffer = pool.takeBuffer(chunkBytes);
      const chunk = await chunker.next(buffer, chunkBytes);
      if (!chunk?.length) pool.returnBuffer(buffer);
      if (!chunk) break;
      if (chunk.length === 0) continue;

      const { length, isUnterminated } = chunk;
      const memory = buffer.buffer as SharedArrayBuffer;
      const countsMalformed = pass.earlier.length === 0;
      const job: ScanJob = {
        memory,
        length,
        weight: chunkBytes,
        ahead: null,
        checksum: { crc: chunk.crcOfDropped, length: chunk.end.isMidLine ? length - 1 : length },
        isUnterminated,
        layout,
        server,
        ...options.range,
        countsMalformed,
        verdicts: null,
      };
      const { scanning, nextLayout } = pool.scan(job);
      if (!chunker.isDone) layout = await nextLayout();
      const bytesDone = this.bytesBefore + file.bytesRead();
      const step = async (): Promise<void> => {
        await passWriter.add({ chunk, job, result: await scanning });
        options.report.showProgress(file.path, bytesDone);
      };
      await this.store(report, step, job.weight);
    }
    await this.store(report, () => passWriter.finish());
  }

  /** Adds a step of storing a file, which is left out if the file has failed by then. */
  private store(report: FileReport, step: () => void | Promise<void>, weight = 0): Promise<void> {
    return this.pipeline.add(async () => {
      await this.pause();
      if (this.isStopped) report.error ??= new LogError('unreadable', 'The import stopped before this file.');
      if (report.error) return;
      try {
        await step();
      } catch (failure) {
        if (!(failure instanceof OverlapStop)) throw failure;
        await this.fail(report, failure);
      }
      await this.options.checkpoint(false);
    }, weight);
  }

  private async failLater(report: FileReport, failure: unknown): Promise<void> {
    if (!(failure instanceof LogError)) throw failure;
    await this.pipeline.add(() => this.fail(report, failure));
  }

  /** A file is imported whole or not at all: what a damaged archive gave before its damage showed may be wrong. */
  private async fail(report: FileReport, failure: LogError): Promise<void> {
    const { writer } = this.options;
    const { overlapAction, retryExhaustAction } = writer.site.settings;
    const { sourceIds } = report.counts;
    if (sourceIds.size > 0) {
      await writer.removeFacts(sourceIds);
      deleteSources(writer.db, sourceIds);
    }
    report.forgetCounts();
    report.error ??= failure;
    if (failure instanceof OverlapStop) this.isStopped ||= overlapAction === 'stopAll';
    if (failure.kind === 'locked') this.isStopped ||= retryExhaustAction === 'stop';
  }
}
