import { formatBytes, formatCount, formatDuration, formatShare } from './format.ts';
import type { Cell, Report, ReportColumn } from './reports.ts';

const money = new Intl.NumberFormat(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 4 });
const decimals = new Intl.NumberFormat(undefined, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const compact = new Intl.NumberFormat(undefined, { notation: 'compact', maximumSignificantDigits: 3 });

const NUMBER_FORMATS: Record<ReportColumn['type'], (value: number) => string> = {
  text: String,
  count: formatCount,
  bytes: formatBytes,
  seconds: (value) => (value === 0 ? '0 sec' : formatDuration(value)),
  milliseconds: (value) => `${formatCount(Math.round(value))} ms`,
  percent: (value) => formatShare(value, 100),
  money: money.format,
  decimal: decimals.format,
};

export function formatCell(type: ReportColumn['type'], cell: Cell): string {
  return typeof cell === 'number' ? NUMBER_FORMATS[type](cell) : (cell ?? '–');
}

export function formatTick(type: ReportColumn['type'], value: number): string {
  return type === 'count' ? compact.format(value) : formatCell(type, value);
}

/** The last line of a report's table; null if no column has a total. */
export function totalsLine({ columns, totals, rows, rowCount }: Report): string[] | null {
  if (rows.length === 0 || Object.keys(totals).length === 0) return null;
  const label = rows.length < rowCount ? 'Total of all rows' : 'Total';
  return columns.map(({ key, type }, index) => (key in totals ? formatCell(type, totals[key]) : index ? '' : label));
}

/** Null if every row is there. */
export function topRowsNote({ rows, rowCount }: Report): string | null {
  return rows.length < rowCount ? `The top ${formatCount(rows.length)} of ${formatCount(rowCount)} rows.` : null;
}
