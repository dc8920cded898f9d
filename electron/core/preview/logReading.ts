import { gzipSync } from 'node:zlib';
import type { Server } from '../../../shared/site.ts';
import { openLog, type OpenLog } from '../import/openLog.ts';
import { bufferSize, Chunker, START, type Chunk } from '../logs/chunker.ts';
import { totalSize, type FoundFile } from '../logs/findLogs.ts';
import { HitReader } from '../logs/hitReader.ts';
import { Line } from '../logs/line.ts';
import { ignoreUnreadable } from '../logs/logError.ts';
import { logsIn, openFile, type LogFile } from '../logs/logFile.ts';
import type { SiteRules } from '../siteRules.ts';

/** Takes some lines of a log, each of which stands for `weight` lines. It must go through them all. */
export type LineTaker = (reader: HitReader, server: Server | undefined, weight: number) => Promise<void> | void;

const CHUNK_BYTES = 1 << 19;
/** Logs up to this size are read whole, and of larger ones this much is. */
export const SAMPLE_BYTES = 5 << 20;
const SLICE_BYTES = 1 << 14;
const MAX_SAMPLED_FILES = 32;

/** Calls back for each log, once even if there are copies of it. Gives their number. */
async function eachLog(
  files: readonly FoundFile[],
  site: SiteRules,
  read: (log: OpenLog, file: LogFile) => Promise<void>,
): Promise<number> {
  const seen = new Set<string>();
  async function readFile(path: string): Promise<void> {
    for await (const file of logsIn(path, openFile(path))) {
      const log = await openLog(file, site).catch(ignoreUnreadable);
      if (!log || seen.has(`${log.head} ${file.size}`)) continue;
      seen.add(`${log.head} ${file.size}`);
      await read(log, file);
    }
  }
  for (const { path } of files) await readFile(path).catch(ignoreUnreadable);
  return seen.size;
}

function readerOf({ buffer, length }: Chunk, layout: OpenLog['layout'], site: SiteRules): HitReader {
  return new HitReader(new Line(buffer, length), layout, site.settings);
}

/** Reads from the start, up to `limit` bytes. Gives whether that was all. */
async function readFromStart(
  log: OpenLog,
  site: SiteRules,
  take: LineTaker,
  weight: number,
  limit = Infinity,
): Promise<boolean> {
  const buffer = Buffer.allocUnsafeSlow(bufferSize(CHUNK_BYTES));
  const source = await log.open();
  try {
    const chunker = new Chunker(source, START);
    for (let { layout } = log, offset = 0; offset < limit;) {
      const chunk = await chunker.next(buffer, Math.min(CHUNK_BYTES, Math.max(limit - offset, SLICE_BYTES)));
      if (!chunk || (chunk.isUnterminated && !readerOf(chunk, layout, site).isWholeLine())) return true;
      const reader = readerOf(chunk, layout, site);
      await take(reader, log.server, weight);
      layout = reader.currentLayout();
      offset = chunk.end.offset;
    }
    return false;
  } finally {
    await source.close();
  }
}

export function readWhole(files: readonly FoundFile[], site: SiteRules, take: LineTaker): Promise<number> {
  return eachLog(files, site, async (log) => void (await readFromStart(log, site, take, 1)));
}

/** Reads slices spread over the logs, weighted to stand for all of them. Small logs are read whole. */
export async function readSample(
  files: readonly FoundFile[],
  site: SiteRules,
  take: LineTaker,
): Promise<{ files: number; isEstimate: boolean }> {
  const bytes = totalSize(files);
  const step = bytes > SAMPLE_BYTES ? Math.max(files.length / MAX_SAMPLED_FILES, 1) : 1;
  // Largest first, so that the few that hold most of the lines are not passed over.
  const bySize = files.toSorted((a, b) => b.size - a.size);
  const chosen = Array.from(
    { length: Math.round(files.length / step) },
    (_, index) => bySize[Math.floor(index * step)],
  );
  const fileWeight = bytes / (totalSize(chosen) || 1);
  let isEstimate = step > 1;
  const logs = await eachLog(chosen, site, async (log, file) => {
    const budget = Math.max((SAMPLE_BYTES * file.size * fileWeight) / bytes, SLICE_BYTES);
    const size = log.isPlain ? file.size : await unpackedSize(log, file, budget);
    if (size > budget) isEstimate = true;
    if (size <= budget) await readFromStart(log, site, take, fileWeight);
    else if (log.isPlain) await readSlices(log, size, budget, site, take, fileWeight);
    else await readFromStart(log, site, take, (fileWeight * size) / budget, budget);
  });
  return { files: Math.round(logs * step), isEstimate };
}

/** Exact up to the budget. Past it, a guess from how well the start compresses. */
async function unpackedSize(log: OpenLog, file: LogFile, budget: number): Promise<number> {
  const source = await log.open();
  try {
    const text = Buffer.allocUnsafe(Math.ceil(budget) + 1);
    const length = await source.read(text);
    if (length < text.length) return length;
    const start = text.subarray(0, CHUNK_BYTES);
    const expansion = /zip|zstd/.test(log.format) ? start.length / gzipSync(start).length : 0.5;
    return Math.max(file.size * expansion, length);
  } finally {
    await source.close();
  }
}

async function readSlices(
  log: OpenLog,
  size: number,
  budget: number,
  site: SiteRules,
  take: LineTaker,
  fileWeight: number,
): Promise<void> {
  const slices = Math.floor(budget / SLICE_BYTES);
  const buffer = Buffer.allocUnsafeSlow(bufferSize(SLICE_BYTES));
  const stride = Math.floor(size / slices);
  const start = await new Chunker(await log.open(), START).next(buffer, SLICE_BYTES);
  let layout = start && layoutAtEnd(readerOf(start, log.layout, site));
  const source = await log.open();
  // Daily logs all start at midnight, so each takes its slices at other times of the day.
  await source.skip(log.head % Math.max(stride - SLICE_BYTES, 1));
  for (let slice = 0; layout && slice < slices; slice++) {
    const chunk = await new Chunker(source, { ...START, isMidLine: true }).next(buffer, SLICE_BYTES);
    await source.skip(stride - SLICE_BYTES);
    if (!chunk?.length || chunk.isUnterminated) continue;
    const reader = readerOf(chunk, layout, site);
    await take(reader, log.server, (fileWeight * stride) / chunk.length);
    layout = reader.currentLayout();
  }
}

function layoutAtEnd(reader: HitReader): OpenLog['layout'] {
  while (reader.next());
  return reader.currentLayout();
}
