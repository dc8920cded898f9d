import { basename } from 'node:path';
import type { ExportProgress } from '../../shared/contract/parquet.ts';
import type { TaskProgress } from '../../shared/imports.ts';
import { count, withCommas } from '../../shared/names.ts';
import { printable } from './output.ts';

const CLEAR_LINE = '\r\x1b[K';

/** One line that rewrites itself. A scheduler's log file gets none. */
export function showProgress({ file, bytesDone, bytesTotal, lines }: TaskProgress): void {
  if (!process.stderr.isTTY) return;
  const percent = Math.floor((100 * bytesDone) / Math.max(bytesTotal, 1));
  const text = printable(`${percent}%  ${withCommas(lines)} lines  ${basename(file)}`);
  process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

export function showExportProgress({ done, total }: ExportProgress): void {
  if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${withCommas(done)} of ${count(total, 'row')}`);
}
