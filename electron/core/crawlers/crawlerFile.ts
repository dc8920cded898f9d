import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import type { CrawlerEntry } from '../../../shared/crawlers.ts';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { defaultCrawlerText, parseCrawlerText } from './crawlerText.ts';

const MAX_MEGABYTES = 16;

/** Writes the default list if the file is missing. No reader ever sees half of it. */
export function ensureCrawlerFile(path: string): void {
  if (existsSync(path)) return;
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, defaultCrawlerText(), { flush: true });
  renameSync(draft, path);
}

export function readCrawlerFile(path: string): CrawlerEntry[] {
  return parseCrawlerText(readText(path), path);
}

function readText(path: string): string {
  try {
    ensureCrawlerFile(path);
    if (statSync(path).size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is larger than ${MAX_MEGABYTES} MB.`);
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new UserError(`${path} cannot be read. ${messageOf(error)}`);
  }
}
