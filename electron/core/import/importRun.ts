import type { ImportRequest } from '../../../shared/contract/imports.ts';
import { messageOf } from '../../../shared/errors.ts';
import type { ImportResult } from '../../../shared/imports.ts';
import { explainWriteFailure, isDamage, type Db } from '../database.ts';
import { totalSize, type FoundFile } from '../logs/findLogs.ts';
import { formatsOfFinished } from '../pieces/finishedFiles.ts';
import { interval, NO_END } from '../pieces/intervals.ts';
import { firstSourceOf } from '../pieces/sources.ts';
import { tuningFor, type Tuning } from '../scan/scanPool.ts';
import type { SiteRules } from '../siteRules.ts';
import type { StoredKey } from '../tickets/storedKey.ts';
import type { Checkpointer } from '../warehouse/checkpointer.ts';
import { saveResult } from './history.ts';
import { withVisits, type ImportReport } from './importReport.ts';
import { takeWhatIsMissing } from './passes.ts';
import { SiteImport } from './siteImport.ts';
import { SiteWriter } from './siteWriter.ts';

/** A commit rewrites much of the visits' index, so the longer an import has run, the less often it commits. */
function commitInterval(elapsedMilliseconds: number): number {
  return Math.min(Math.max(elapsedMilliseconds / 4, 700), 5000);
}

export interface ImportTuning extends Partial<Tuning> {
  commitMilliseconds?: number;
}

export type Retrying = <Result>(attempt: () => Result) => Promise<Result>;

export interface RunOptions {
  db: Db;
  checkpointer: Checkpointer;
  importId: number;
  report: ImportReport;
  request: ImportRequest;
  signal: AbortSignal;
  retrying: Retrying;
  tuning: ImportTuning;
  /** By site ID. */
  keys: Map<number, StoredKey[]>;
}

/** The transactions of one import. Each commit leaves whole data, with a result that says what it holds. */
export class ImportRun {
  private readonly options: RunOptions;
  private committed: ImportResult;
  private readonly started = Date.now();
  private lastCommit = Date.now();

  constructor(options: RunOptions) {
    this.options = options;
    this.committed = options.report.toResult(options.db, 'running');
  }

  async run(work: { site: SiteRules; files: FoundFile[] }[]): Promise<ImportResult> {
    const { db, report, request, signal } = this.options;
    const sizes = work.map(({ files }) => totalSize(files));
    report.bytesTotal = sizes.reduce((sum, size) => sum + size);
    try {
      if (!request.dryRun) await this.begin();
      saveResult(db, this.committed);
      let bytesBefore = 0;
      for (const [index, { site, files }] of work.entries()) {
        if (files.length === 0) report.notes.push(`No files were found for ${site.name}.`);
        if (!(await this.importSite(site, files, bytesBefore, sizes[index]))) break;
        bytesBefore += sizes[index];
      }
      const result = this.finish(report.toResult(db, signal.aborted ? 'cancelled' : 'completed'));
      if (!request.dryRun) db.exec('COMMIT');
      return result;
    } catch (error) {
      if (db.inTransaction) db.exec('ROLLBACK');
      if (request.dryRun) throw explainWriteFailure(error);
      return this.finishFailed(error);
    }
  }

  /** Gives whether the run goes on. */
  private async importSite(site: SiteRules, files: FoundFile[], bytesBefore: number, bytes: number): Promise<boolean> {
    const { db, importId, report, request, signal, tuning } = this.options;
    const range = { from: Math.max(request.from ?? 0, 0), to: request.to ?? NO_END };
    const writer = new SiteWriter(db, site, this.options.keys.get(site.id) ?? []);
    const siteImport = new SiteImport({
      writer,
      report,
      plan: takeWhatIsMissing(db, importId, interval(range.from, range.to)),
      range,
      retryCount: request.retryCount ?? site.settings.retryCount,
      tuning: { ...tuningFor(bytes), ...tuning },
      signal,
      checkpoint: (isGoodMoment) => this.commitIfDue(writer, isGoodMoment),
      bytesBefore,
    });
    await siteImport.run(files, formatsOfFinished(db, site.id, files)).catch((error) => {
      if (!signal.aborted || error?.name !== 'AbortError' || !db.inTransaction) throw error;
    });
    const goesOn = !signal.aborted && !siteImport.isStopped;
    const lastTime = report.files.reduce(
      (last, file) => (file.siteId === site.id ? Math.max(last, file.counts.lastTime) : last),
      -1,
    );
    if (goesOn && site.settings.whenImportIsComplete === 'close' && lastTime >= 0)
      await writer.closeVisits(importId, lastTime);
    await writer.settle();
    return goesOn;
  }

  private async begin(): Promise<void> {
    const { db, retrying } = this.options;
    // Room for the visits' index, which is about a thirtieth of the warehouse; 16 to 64 MB.
    const pages = db.pragma('page_count', { simple: true }) as number;
    db.pragma(`cache_size = ${Math.min(Math.max(Math.floor(pages / 16), 1000), 4000)}`);
    await retrying(() => db.exec('BEGIN IMMEDIATE'));
  }

  private async commitIfDue(writer: SiteWriter, isGoodMoment: boolean): Promise<void> {
    const { db, report, tuning } = this.options;
    const wait = tuning.commitMilliseconds ?? commitInterval(this.lastCommit - this.started);
    const isDue = Date.now() - this.lastCommit >= (isGoodMoment ? wait / 8 : wait);
    if (!isDue || this.options.request.dryRun) return writer.settleIfDue();
    await writer.settle();
    const result = report.toResult(db, 'running');
    saveResult(db, result);
    db.exec('COMMIT');
    this.options.checkpointer.afterCommit();
    this.committed = result;
    this.lastCommit = Date.now();
    await this.begin();
  }

  private finish(partial: ImportResult): ImportResult {
    const { db } = this.options;
    const result = withVisits(db, partial, firstSourceOf(db, partial.importId));
    saveResult(db, result);
    return result;
  }

  private finishFailed(error: unknown): ImportResult {
    if (isDamage(error)) throw error;
    const { committed } = this;
    const cause = messageOf(explainWriteFailure(error));
    const failed: ImportResult = this.options.signal.aborted
      ? { ...committed, status: 'cancelled' }
      : {
          ...committed,
          status: 'failed',
          errors: [...committed.errors, `${cause} What was stored is whole; import again to finish.`],
        };
    try {
      return this.finish(failed);
    } catch {
      // A warehouse that cannot be written cannot record that either. The run will show as interrupted.
      return failed;
    }
  }
}
