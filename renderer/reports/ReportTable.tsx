import { Stack } from '@mui/material';
import { useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import type { ReportRequest } from '../../shared/contract/reports.ts';
import { totalsLine } from '../../shared/reportCells.ts';
import { rowLabel } from '../../shared/reportCharts.ts';
import type { Report } from '../../shared/reports.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { isWide, reportColumns, widthOf, withoutUnusedColumns, type ReportRow } from './reportColumns.ts';
import { VisitsDialog, type Drill } from './VisitsDialog.tsx';

/** Past what fits, the table scrolls sideways and cuts off no figure. */
const tightStyle = {
  '&& [role=row]': { minWidth: 'var(--table-width)', overflowX: 'clip' },
  '&& .head > *': { whiteSpace: 'normal', fontSize: 11.5, lineHeight: 1.15, overflow: 'visible' },
  '&& .numeric': { pl: 0 },
  '&& .MuiTableSortLabel-icon': { position: 'absolute', right: -8, m: 0, fontSize: 9 },
};

interface Props {
  report: Report;
  /** What the report answers; null while another answer is on its way. */
  request: ReportRequest | null;
  timeZone: string;
  /** It has half of the page's width. */
  half?: boolean;
}

export function ReportTable({ report, request, timeZone, half = false }: Props): ReactNode {
  const [drill, setDrill] = useState<Drill | null>(null);
  const isTight = half || isWide(report);
  const { columns, rows, totals, width } = useMemo(() => {
    const shown = withoutUnusedColumns(report);
    return {
      columns: reportColumns(shown, isTight),
      rows: shown.rows.map((cells, position) => ({ position, cells, drillKey: shown.drillKeys[position] })),
      totals: totalsLine(shown),
      width: shown.columns.reduce((sum, column) => sum + widthOf(column, shown, isTight), 0),
    };
  }, [report, isTight]);

  function drillInto({ cells, drillKey }: ReportRow): void {
    if (!request || drillKey === null) return;
    const keys = report.columns.filter(({ type }) => type === 'text').map(({ key }) => key);
    setDrill({ request: { ...request, drillKey }, label: `${report.title}: ${rowLabel(report, cells, keys)}` });
  }

  return (
    <Stack
      sx={{ flex: 1, minHeight: 128, minWidth: 0, ...(isTight && tightStyle) }}
      style={{ '--table-width': half ? 0 : `${width}px` } as CSSProperties}
    >
      <DataTable
        label={report.title}
        rows={rows}
        columns={columns}
        keyOf={({ position }) => String(position)}
        totals={totals}
        empty="None in this period."
        opens={({ drillKey }) => drillKey !== null}
        onOpen={drillInto}
      />
      {drill && <VisitsDialog drill={drill} timeZone={timeZone} onClose={() => setDrill(null)} />}
    </Stack>
  );
}
