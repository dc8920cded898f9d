import { useMemo, useState, type ReactNode } from 'react';
import type { Input } from '../../shared/contract/contract.ts';
import { formatCell } from '../../shared/reportCells.ts';
import type { VisitSummary } from '../../shared/reports.ts';
import { useRequest } from '../app/useRequest.ts';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { formatCount, formatTime, plural } from '../ui/format.ts';
import { DrillFrame } from './DrillFrame.tsx';
import { excludeColumn } from './excludeColumn.tsx';
import { RequestsDialog } from './RequestsDialog.tsx';

export interface Drill {
  request: Input<'reports.visits'>;
  label: string;
}

function visitColumns(timeZone: string): Column<VisitSummary>[] {
  return [
    { title: 'Start', width: '134px', value: ({ time }) => time, render: ({ time }) => formatTime(time, timeZone) },
    {
      title: 'Length',
      width: '116px',
      numeric: true,
      value: ({ duration }) => duration,
      render: ({ duration }) => formatCell('seconds', duration),
    },
    { title: 'Requests', width: '96px', numeric: true, value: ({ requests }) => requests },
    { title: 'Entry page', width: '3fr', value: ({ entryPath }) => entryPath },
    { title: 'Exit page', width: '3fr', value: ({ exitPath }) => exitPath },
    {
      title: 'Client',
      width: '2fr',
      value: ({ client }) => client,
      tooltip: ({ client, agent }) => [client, agent].filter(Boolean).join('\n'),
    },
    excludeColumn(({ client, agent }) => ({ host: client, agent })),
  ];
}

export function VisitsDialog({
  drill,
  timeZone,
  onClose,
}: {
  drill: Drill;
  timeZone: string;
  onClose: () => void;
}): ReactNode {
  const { value, error, loading } = useRequest('reports.visits', drill.request);
  const [visit, setVisit] = useState<VisitSummary | null>(null);
  const columns = useMemo(() => visitColumns(timeZone), [timeZone]);
  const { visits = [], count = 0 } = value ?? {};
  const shown = `${visits.length < count ? `The newest ${formatCount(visits.length)} of ` : ''}${plural(count, 'visit')}`;
  return (
    <>
      <DrillFrame
        title="Visits"
        subject={drill.label}
        note={count > 0 ? `${shown}. Open one to see its requests.` : ''}
        error={error}
        backLabel="Back to the report"
        onClose={onClose}
      >
        <DataTable
          label="Visits"
          rows={visits}
          columns={columns}
          keyOf={({ visitNum }) => String(visitNum)}
          empty={loading ? 'Finding the visits…' : 'No visits. Hits that were excluded belong to none.'}
          onOpen={setVisit}
        />
      </DrillFrame>
      {visit && (
        <RequestsDialog
          siteId={drill.request.siteId}
          visit={visit}
          timeZone={timeZone}
          onClose={() => setVisit(null)}
        />
      )}
    </>
  );
}
