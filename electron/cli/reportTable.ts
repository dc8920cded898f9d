import { formatCell, topRowsNote, totalsLine } from '../../shared/reportCells.ts';
import type { Report } from '../../shared/reports.ts';
import { printable } from './output.ts';
import { rowFormatter } from './table.ts';

/** A report for people to read, as printable lines. */
export function reportLines(report: Report): string[] {
  const { title, subtitle, columns, rows, notes } = report;
  const header = columns.map(({ label }) => label);
  const totals = totalsLine(report);
  const body = rows.map((row) => columns.map(({ key, type }) => formatCell(type, row[key])));
  if (totals) body.push(totals);
  const format = rowFormatter(header, body, (index) => columns[index].type !== 'text');
  const topRows = topRowsNote(report);
  return [
    printable(`${title}: ${subtitle}`),
    '',
    ...[header, ...body].map(format),
    '',
    ...(topRows ? [`${topRows} Add --limit for more.`] : []),
    ...notes.map(printable),
  ];
}
