// Crawler.ini's record of every name that was ever put in it, which tells a deleted entry from a new one.
import { crc32 } from 'node:zlib';
import { DEFAULT_LIST_EDITION } from './defaultList.ts';

export const RECORD = ';!';
const START = `${RECORD} offered `;
const CURRENT_START = `${START}edition:${DEFAULT_LIST_EDITION} `;
export const RECORD_LINE = new RegExp(`${START}.*`);

export function checksumOf(name: string): string {
  return crc32(name.toLowerCase()).toString(36);
}

export function recordLine(checksums: Iterable<string>): string {
  return CURRENT_START + [...checksums].join(' ');
}

export function offeredIn(text: string): Set<string> {
  const words = RECORD_LINE.exec(text)?.[0].slice(START.length).split(/\s+/);
  return new Set(words?.filter((word) => /^\w+$/.test(word)));
}

/** A file without a record is wholly the admin's, and is never outdated. */
export function isOutdated(text: string): boolean {
  return !text.includes(CURRENT_START) && text.includes(START);
}
