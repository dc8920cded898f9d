import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import type { CrawlerEntry } from '../../../shared/crawlers.ts';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { defaultCrawlerText, parseCrawlerText } from './crawlerText.ts';
import { isOutdated } from './offerRecord.ts';
import { upgradeCrawlerText } from './upgradeText.ts';

const MAX_MEGABYTES = 16;

/** Writes the default list if the file is missing, and adds a newer list's entries to an older file. */
export function ensureCrawlerFile(path: string): void {
  if (!existsSync(path)) return writeWhole(path, defaultCrawlerText());
  try {
    upgrade(path);
  } catch {
    // A read-only file still serves as it is, and a broken one is reported when it is read.
  }
}

export function readCrawlerFile(path: string): CrawlerEntry[] {
  let text;
  try {
    ensureCrawlerFile(path);
    text = readText(path);
  } catch (error) {
    throw new UserError(`${path} cannot be read. ${messageOf(error)}`);
  }
  return parseCrawlerText(text, path).entries;
}

function upgrade(path: string): void {
  const text = readText(path);
  if (!isOutdated(text)) return;
  accessSync(path, constants.W_OK);
  const upgraded = upgradeCrawlerText(text, path);
  // If the admin saved meanwhile, the next reader upgrades that text.
  if (readText(path) === text) writeWhole(realpathSync(path), upgraded, statSync(path).mode);
}

function readText(path: string): string {
  if (statSync(path).size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is larger than ${MAX_MEGABYTES} MB.`);
  const bytes = readFileSync(path);
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** No reader ever sees half of the file. */
function writeWhole(path: string, text: string, mode?: number): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true, mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
