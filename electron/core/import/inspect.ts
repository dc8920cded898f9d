import type { LogChoice } from '../../../shared/contract/imports.ts';
import type { LogFileInfo } from '../../../shared/imports.ts';
import type { SiteConfig } from '../../../shared/site.ts';
import { readAllSites } from '../admin/sites.ts';
import type { Db } from '../database.ts';
import type { Context } from '../handler.ts';
import type { FoundFile } from '../logs/findLogs.ts';
import { HitReader, layoutAfter } from '../logs/hitReader.ts';
import { LogError } from '../logs/logError.ts';
import { logsIn, openFile, type LogFile } from '../logs/logFile.ts';
import { linesOf } from '../logs/line.ts';
import { needsPastedFormat } from '../logs/refusals.ts';
import { pauseFor, type Pause } from '../pause.ts';
import { EVERYTHING } from '../pieces/intervals.ts';
import type { Piece } from '../pieces/pieces.ts';
import { chooseLogs } from './chooseLogs.ts';
import { identifyLog } from './identifyLog.ts';
import type { OpenLog } from './openLog.ts';
import { takeWhatIsMissing } from './passes.ts';

const PEEK_BYTES = 1 << 14;
type Findings = Omit<LogFileInfo, 'path' | 'size'>;
const UNKNOWN: Findings = { format: null, firstTime: null, lastTime: null, state: 'new', problem: null };

/** What an import would find, without reading more of a new file than its two ends. An archive is one row. */
export async function inspectLogs(choice: LogChoice, { workspace, signal }: Context): Promise<LogFileInfo[]> {
  const sites = readAllSites(workspace.admin).filter(({ id }) => choice.siteIds?.includes(id) ?? true);
  const pause = pauseFor(signal);
  const infos = new Map<string, LogFileInfo>();
  for (const { site, files } of chooseLogs(workspace, sites, choice)) {
    for (const found of files) {
      await pause();
      const earlier = infos.get(found.path);
      const findings = await inspectFile(workspace.warehouse, site, found, pause);
      infos.set(found.path, {
        path: found.path,
        size: found.size,
        ...together(earlier ? [earlier, findings] : [findings]),
      });
    }
  }
  return [...infos.values()];
}

async function inspectFile(
  db: Db,
  site: SiteConfig,
  { path, isNamed, error }: FoundFile,
  pause: Pause,
): Promise<Findings> {
  const unreadable = (failure: unknown): Findings => {
    if (!(failure instanceof LogError)) throw failure;
    const needsFormat = needsPastedFormat(failure);
    const state = failure.kind === 'notALog' && !isNamed ? 'skipped' : 'unreadable';
    return { ...UNKNOWN, state, problem: failure.message, ...(needsFormat && { needsFormat }) };
  };
  try {
    if (error) throw error;
    const members: Findings[] = [];
    for await (const file of logsIn(path, openFile(path)))
      members.push(await inspectLog(db, site, file, pause).catch(unreadable));
    return together(members);
  } catch (failure) {
    return unreadable(failure);
  }
}

function together(all: Findings[]): Findings {
  const logs = all.filter(({ problem }) => problem === null);
  if (logs.length === 0)
    return (
      all.find(({ state }) => state === 'unreadable') ??
      all[0] ?? { ...UNKNOWN, state: 'unreadable', problem: 'The archive is empty.' }
    );
  const state = logs.every((log) => log.state === logs[0].state) ? logs[0].state : 'grown';
  return { format: logs[0].format, state, problem: null, ...spanOf(logs) };
}

function spanOf(parts: Pick<Piece, 'firstTime' | 'lastTime'>[]): Pick<Piece, 'firstTime' | 'lastTime'> {
  const firsts = parts.flatMap(({ firstTime }) => firstTime ?? []);
  const lasts = parts.flatMap(({ lastTime }) => lastTime ?? []);
  return {
    firstTime: firsts.length > 0 ? firsts.reduce((a, b) => Math.min(a, b)) : null,
    lastTime: lasts.length > 0 ? lasts.reduce((a, b) => Math.max(a, b)) : null,
  };
}

async function inspectLog(db: Db, site: SiteConfig, file: LogFile, pause: Pause): Promise<Findings> {
  const identified = await identifyLog(db, site, file, pause);
  if (!identified) return { ...UNKNOWN, format: 'No lines yet' };
  const { chain, isComplete, format, log } = identified;
  const hasMore = takeWhatIsMissing(db, 0, EVERYTHING)(chain, isComplete, file.path).length > 0;
  const state = chain.length === 0 ? 'new' : hasMore ? 'grown' : 'imported';
  if (isComplete || !log) return { format, state, problem: null, ...spanOf(chain) };
  const lastTime = log.isPlain ? await lastTimeOf(log, file.size, site) : null;
  return { format, state, problem: null, firstTime: log.firstTime(), lastTime };
}

/** Reads the end of the file by the layout at its start. */
async function lastTimeOf(log: OpenLog, size: number, site: SiteConfig): Promise<number | null> {
  const source = await log.open();
  const read = async (): Promise<Buffer> => {
    const bytes = Buffer.allocUnsafe(PEEK_BYTES);
    return bytes.subarray(0, await source.read(bytes));
  };
  let text = await read();
  let layout: OpenLog['layout'] | null = log.layout;
  if (size > PEEK_BYTES) {
    layout = layoutAfter(layout, text);
    await source.skip(size - PEEK_BYTES * 2);
    text = await read();
  }
  if (!layout) return null;
  let lastTime: number | null = null;
  for (const reader = new HitReader(linesOf(text.toString()), layout, site.settings); reader.next();) {
    if (reader.problem === null) lastTime = Math.max(lastTime ?? 0, reader.hit.time);
  }
  return lastTime;
}
