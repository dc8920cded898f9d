import { formatCell } from '../../shared/reportCells.ts';
import type { Cell, Report, ReportColumn } from '../../shared/reports.ts';
import type { Column } from '../ui/columns.ts';
import { excludeColumn } from './excludeColumn.tsx';

const CHARACTER_WIDTH = 7.2;
const PADDING = 16;
const SORT_ARROW = 28;
const LONGEST_TEXT = { roomy: 60, tight: 20 };
const SHORT_TEXT = 140;
/** With more columns than this, a table is tight. */
const ROOMY_COLUMNS = 7;

export interface ReportRow {
  position: number;
  cells: Record<string, Cell>;
  drillKey: string | null;
}

export function isWide({ columns }: Report): boolean {
  return columns.length > ROOMY_COLUMNS;
}

/** A wide report's outcomes that took nothing would crowd out the others. */
export function withoutUnusedColumns(report: Report): Report {
  const { chart, columns, totals } = report;
  if (!isWide(report) || chart.kind !== 'trend') return report;
  return { ...report, columns: columns.filter(({ key }) => !chart.series.slice(1).includes(key) || totals[key] !== 0) };
}

/** In pixels. In a tight table, titles take two lines. */
export function widthOf({ key, label, type }: ReportColumn, { rows, totals }: Report, isTight: boolean): number {
  const longest = [...rows, totals].reduce((most, row) => Math.max(most, formatCell(type, row[key] ?? null).length), 0);
  const content = Math.min(longest, LONGEST_TEXT[isTight ? 'tight' : 'roomy']) * CHARACTER_WIDTH;
  if (!isTight) return Math.max(content, label.length * (CHARACTER_WIDTH + 0.8) + SORT_ARROW) + PADDING;
  const title = Math.max(...label.split(' ').map((word) => word.length)) * (CHARACTER_WIDTH - 0.4);
  return Math.max(content, title) + PADDING - 2;
}

/** Weekdays, and ranges such as "1 to 3 minutes", sort in the report's order and not by their spelling. */
function hasOwnOrder({ name, chart }: Report, { key, type }: ReportColumn): boolean {
  if (chart.kind === 'heatMap') return chart.y === key;
  return type === 'text' && (name === 'visit-length' || name === 'visit-depth');
}

export function reportColumns(report: Report, isTight: boolean): Column<ReportRow>[] {
  const columns = report.columns.map((column, place): Column<ReportRow> => {
    const { key, label, type } = column;
    const text = ({ cells }: ReportRow): string => formatCell(type, cells[key]);
    const width = widthOf(column, report, isTight);
    // Beside a long text, a short one's share of the room would cut off its title.
    const stretches = isTight || (type === 'text' && (place === 0 || width > SHORT_TEXT));
    return {
      title: label,
      width: `${width}${stretches ? 'fr' : 'px'}`,
      numeric: type !== 'text',
      value: hasOwnOrder(report, column) ? ({ position }) => position : ({ cells }) => cells[key],
      render: text,
      tooltip: (row) => (row.cells[key] === null ? 'Not logged' : text(row)),
    };
  });
  const excludable = report.columns.filter(({ holds }) => holds);
  const valuesOf = ({ cells }: ReportRow): Record<string, Cell> =>
    Object.fromEntries(excludable.map(({ holds, key }) => [holds, cells[key]]));
  return excludable.length > 0 ? [...columns, excludeColumn(valuesOf)] : columns;
}
