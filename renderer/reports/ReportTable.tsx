import { Stack } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import type { ReportRequest } from '../../shared/contract/reports.ts';
import { formatCell, totalsLine } from '../../shared/reportCells.ts';
import type { Cell, Report, ReportColumn } from '../../shared/reports.ts';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { excludeColumn } from './excludeColumn.tsx';
import { VisitsDialog, type Drill } from './VisitsDialog.tsx';

const CHARACTER_WIDTH = 7.4;
const CELL_PADDING = 18;
/** With more columns than this, titles take two lines. */
const ROOMY_COLUMNS = 7;
const SHORT_TEXT = 18;

interface Row {
  position: number;
  cells: Record<string, Cell>;
  drillKey: string | null;
}

const crowdedStyle = {
  '.head > *': { whiteSpace: 'normal', fontSize: 11.5, lineHeight: 1.15 },
  '[role=row] > .numeric': { pl: 0 },
  '.MuiTableSortLabel-root:not(.Mui-active) svg': { display: 'none' },
};

function trackOf({ key, label, type }: ReportColumn, { rows, totals, columns }: Report): string {
  const longest = [...rows, totals].reduce((most, row) => Math.max(most, formatCell(type, row[key] ?? null).length), 0);
  const isCrowded = columns.length > ROOMY_COLUMNS;
  if (type === 'text' && isCrowded) return `${Math.min(longest, SHORT_TEXT) * CHARACTER_WIDTH + CELL_PADDING}px`;
  if (type === 'text') return `${Math.min(Math.max(longest, label.length + 3), 60)}fr`;
  if (isCrowded) return `${Math.max(longest, ...label.split(' ').map((word) => word.length)) + 1}fr`;
  return `${Math.max(longest, label.length + 2.5) * CHARACTER_WIDTH + CELL_PADDING}px`;
}

function columnsOf(report: Report): Column<Row>[] {
  const columns = report.columns.map((column): Column<Row> => {
    const text = ({ cells }: Row): string => formatCell(column.type, cells[column.key]);
    return {
      title: column.label,
      width: trackOf(column, report),
      numeric: column.type !== 'text',
      // Weekdays and ranges such as "Under 10 sec" have an order of their own, which is the report's.
      value: ({ cells, position }) =>
        column.type === 'text' && hasOwnOrder(report, column) ? position : cells[column.key],
      render: text,
      tooltip: (row) => (row.cells[column.key] === null && column.type !== 'text' ? 'Not logged' : text(row)),
    };
  });
  const excludable = report.columns.filter(({ holds }) => holds);
  if (excludable.length === 0) return columns;
  const valuesOf = ({ cells }: Row): Record<string, Cell> =>
    Object.fromEntries(excludable.map(({ holds, key }) => [holds, cells[key]]));
  return [...columns, excludeColumn(valuesOf)];
}

function hasOwnOrder({ name, chart }: Report, { key }: ReportColumn): boolean {
  return name === 'visit-length' || name === 'visit-depth' || (chart.kind === 'heatMap' && chart.y === key);
}

interface Props {
  report: Report;
  /** What the report answers; null while another answer is on its way. */
  request: ReportRequest | null;
  timeZone: string;
}

export function ReportTable({ report, request, timeZone }: Props): ReactNode {
  const [drill, setDrill] = useState<Drill | null>(null);
  const columns = useMemo(() => columnsOf(report), [report]);
  const rows = useMemo(
    () => report.rows.map((cells, position) => ({ position, cells, drillKey: report.drillKeys[position] })),
    [report],
  );

  function drillInto({ cells, drillKey }: Row): void {
    if (!request || drillKey === null) return;
    const texts = report.columns.flatMap(({ key, type }) => (type === 'text' ? (cells[key] ?? []) : []));
    setDrill({ request: { ...request, drillKey }, label: `${report.title}: ${texts.join(' · ')}` });
  }

  return (
    <Stack sx={{ flex: 1, minHeight: 128, minWidth: 0, ...(report.columns.length > ROOMY_COLUMNS && crowdedStyle) }}>
      <DataTable
        label={report.title}
        rows={rows}
        columns={columns}
        keyOf={({ position }) => String(position)}
        totals={totalsLine(report)}
        empty="Nothing in this period."
        opens={({ drillKey }) => drillKey !== null}
        onOpen={drillInto}
      />
      {drill && <VisitsDialog drill={drill} timeZone={timeZone} onClose={() => setDrill(null)} />}
    </Stack>
  );
}
