import { useMemo, type ReactNode } from 'react';
import { formatCell } from '../../shared/reportCells.ts';
import type { VisitRequest, VisitSummary } from '../../shared/reports.ts';
import { useRequest } from '../app/useRequest.ts';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { formatCount, formatTime, plural } from '../ui/format.ts';
import { DrillFrame } from './DrillFrame.tsx';
import { excludeColumn } from './excludeColumn.tsx';

type Row = VisitRequest & { position: number };

function requestColumns(timeZone: string): Column<Row>[] {
  const clock = new Intl.DateTimeFormat('en', { timeZone, timeStyle: 'medium', hourCycle: 'h23' });
  return [
    {
      title: 'Time',
      width: '80px',
      value: ({ position }) => position,
      render: ({ time }) => clock.format(time * 1000),
      tooltip: ({ time }) => formatTime(time, timeZone),
    },
    { title: 'Application', width: '112px', value: ({ application }) => application },
    { title: 'Method', width: '92px', value: ({ method }) => method },
    { title: 'Page', width: '3fr', value: ({ path, query }) => (query ? `${path}?${query}` : path) },
    { title: 'Status', width: '76px', numeric: true, value: ({ status }) => status },
    {
      title: 'Sent',
      width: '76px',
      numeric: true,
      value: ({ bytesSent }) => bytesSent,
      render: ({ bytesSent }) => formatCell('bytes', bytesSent),
    },
    { title: 'Referrer', width: '2fr', value: ({ referrer }) => referrer },
    excludeColumn(({ path, client }) => ({ path, host: client })),
  ];
}

interface Props {
  siteId: number;
  visit: VisitSummary;
  timeZone: string;
  onClose: () => void;
}

export function RequestsDialog({ siteId, visit, timeZone, onClose }: Props): ReactNode {
  const { value, error, loading } = useRequest('reports.requests', { siteId, visitNum: visit.visitNum });
  const columns = useMemo(() => requestColumns(timeZone), [timeZone]);
  const rows = useMemo(() => value?.map((request, position) => ({ ...request, position })) ?? [], [value]);
  const user = visit.registeredId && `user ${visit.registeredId}`;
  const first = value && rows.length < visit.requests ? `The first ${formatCount(rows.length)} of ` : '';
  return (
    <DrillFrame
      title="Requests of a Visit"
      subject={[formatTime(visit.time, timeZone), user, visit.client, visit.agent].filter(Boolean).join(' · ')}
      note={`${first}${plural(visit.requests, 'request')} in ${formatCell('seconds', visit.duration)}`}
      error={error}
      backLabel="Back to the visits"
      onClose={onClose}
    >
      <DataTable
        label="Requests"
        rows={rows}
        columns={columns}
        keyOf={({ position }) => String(position)}
        empty={loading ? 'Reading the requests…' : 'This visit is no longer in the warehouse.'}
      />
    </DrillFrame>
  );
}
