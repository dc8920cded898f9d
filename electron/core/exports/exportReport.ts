import { writeFile } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ExportFormat } from '../../../shared/contract/exports.ts';
import type { Report } from '../../../shared/reports.ts';
import { htmlPage } from './htmlPage.ts';
import { replaceFile } from './replaceFile.ts';
import { saveTable, writeTable, type Table } from './table.ts';

function tableOf({ columns, rows }: Report): Table {
  const keys = columns.map(({ key }) => key);
  return { columns: keys, rows: rows.values().map((row) => keys.map((key) => row[key])) };
}

export function writeReport(report: Report, format: ExportFormat, output: Writable): Promise<void> {
  if (format === 'html') return pipeline(htmlPage(report), output, { end: false });
  return writeTable(tableOf(report), format, output);
}

export async function saveReport(report: Report, format: ExportFormat, path: string): Promise<void> {
  if (format === 'html') await replaceFile(path, (draft) => writeFile(draft, htmlPage(report), { flush: true }));
  else await saveTable(tableOf(report), format, path);
}
