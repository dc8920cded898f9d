import type { ImportRequest } from '../../../shared/contract/imports.ts';
import { UserError } from '../../../shared/errors.ts';
import type { ImportResult } from '../../../shared/imports.ts';
import { readAllSites } from '../admin/sites.ts';
import { explainWriteFailure } from '../database.ts';
import type { Context } from '../handler.ts';
import { NO_END } from '../pieces/intervals.ts';
import { startWorkerEarly } from '../scan/lane.ts';
import { listSiteIds, loadSiteRules } from '../sync/loadSiteRules.ts';
import { synchronizeIfStale } from '../sync/synchronize.ts';
import { keysInUse } from '../tickets/keyFile.ts';
import { Checkpointer } from '../warehouse/checkpointer.ts';
import { asWriter } from '../warehouse/tasks.ts';
import { chooseLogs } from './chooseLogs.ts';
import { namesLargeFile } from './headStart.ts';
import { startImport } from './history.ts';
import { ImportReport } from './importReport.ts';
import { ImportRun, type ImportTuning, type Retrying, type RunOptions } from './importRun.ts';
import { withRetries } from './retries.ts';

/** Short, so that Cancel is heard between tries. */
const BUSY_TIMEOUT_MILLISECONDS = 250;

interface ImportOptions {
  /** It changes how the work is cut up, never its result. */
  tuning?: ImportTuning;
  /** Runs after the import, while its last writes are on their way to the disk. */
  followUp?: (context: Context) => Promise<void>;
}

/** Imports logs as the warehouse's one writer. */
export async function runImport(
  request: ImportRequest,
  context: Context,
  { tuning = {}, followUp }: ImportOptions = {},
): Promise<ImportResult> {
  if ((request.from ?? 0) >= (request.to ?? NO_END)) throw new UserError('The date range must end after it starts.');
  const checkpointer = new Checkpointer(context.workspace.warehouse);
  try {
    const start: Start = (retrying) => startRun(request, context, { retrying, tuning, checkpointer });
    const result = await asImporter(request, context, start).finally(() => checkpointer.finish());
    await followUp?.(context);
    return result;
  } finally {
    await checkpointer.finished;
  }
}

type Start = (retrying: Retrying) => Promise<ImportResult>;

function asImporter(request: ImportRequest, { workspace, signal }: Context, start: Start): Promise<ImportResult> {
  const db = workspace.warehouse;
  return asWriter(workspace, async () => {
    db.pragma(`busy_timeout = ${BUSY_TIMEOUT_MILLISECONDS}`);
    // Or each statement that could fail would copy its pages to a file first.
    db.pragma('temp_store = MEMORY');
    const retryCount =
      request.retryCount ?? Math.max(0, ...readAllSites(workspace.admin).map(({ settings }) => settings.retryCount));
    const retrying: Retrying = (attempt) =>
      withRetries(retryCount, signal, attempt).catch((error) => {
        throw explainWriteFailure(error);
      });
    if (!request.dryRun) return start(retrying);
    // A dry run is the real import, in a transaction that is never committed.
    await retrying(() => db.exec('BEGIN IMMEDIATE'));
    try {
      return { ...(await start(retrying)), importId: 0 };
    } finally {
      if (db.inTransaction) db.exec('ROLLBACK');
      db.pragma('wal_checkpoint(TRUNCATE)');
    }
  }).finally(() => db.pragma('temp_store = DEFAULT'));
}

async function startRun(
  request: ImportRequest,
  context: Context,
  means: Pick<RunOptions, 'retrying' | 'tuning' | 'checkpointer'>,
): Promise<ImportResult> {
  const { workspace, signal, onProgress } = context;
  const { retrying } = means;
  const db = workspace.warehouse;
  if (namesLargeFile(request.paths)) {
    // The other cores have nothing else to do yet.
    startWorkerEarly();
    if (!request.dryRun) means.checkpointer.start();
  }
  await retrying(() => synchronizeIfStale(workspace));
  const sites = (request.siteIds ?? listSiteIds(db)).map((siteId) => loadSiteRules(db, siteId));
  const work = chooseLogs(workspace, sites, request);
  const chosen = work.map(({ site }) => site);
  const keys = new Map(chosen.map((site) => [site.id, keysInUse(workspace, site)]));
  const description = request.description ?? '';
  const importId = await retrying(() => startImport(db, description));
  const report = new ImportReport({ importId, description }, chosen, onProgress);
  for (const site of sites.filter((one) => !chosen.includes(one))) {
    report.notes.push(`${site.name} has no server with a log folder, so nothing was imported for it.`);
  }
  return new ImportRun({ db, importId, report, request, signal, keys, ...means }).run(work);
}
