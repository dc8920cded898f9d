import { Box, CircularProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { ReportRequest } from '../../shared/contract/reports.ts';
import { topRowsNote } from '../../shared/reportCells.ts';
import { useRequest } from '../app/useRequest.ts';
import { Messages } from '../ui/Messages.tsx';
import { ChartCard } from './ChartCard.tsx';
import { EmptyState } from './EmptyState.tsx';
import { ReportTable } from './ReportTable.tsx';

const CHART_HEIGHT = 'clamp(160px, 25vh, 340px)';

interface Props {
  request: ReportRequest;
  timeZone: string;
}

function FailingUrls({ request: statusRequest, timeZone }: Props): ReactNode {
  const request = { ...statusRequest, name: 'failing-urls' } as const;
  const { value: report, error, loading } = useRequest('reports.run', request);
  if (!report) return <Box sx={{ flex: 1 }}>{error && <Messages severity="error" messages={[error]} />}</Box>;
  const columns = report.columns.with(0, { ...report.columns[0], label: report.title });
  return <ReportTable half report={{ ...report, columns }} request={loading ? null : request} timeZone={timeZone} />;
}

export function ReportBody({ request, timeZone }: Props): ReactNode {
  const { value: report, error, loading } = useRequest('reports.run', request);
  if (error) return <Messages severity="error" messages={[error]} />;
  if (!report) return <CircularProgress aria-label="Counting" size={28} sx={{ m: 'auto' }} />;
  if (report.rows.length === 0)
    return <EmptyState title="Nothing to report" notes={[report.subtitle, ...report.notes]} />;
  const topRows = topRowsNote(report);
  const hasFailingUrls = report.name === 'status';
  return (
    <Stack
      aria-busy={loading}
      spacing={1}
      sx={{ flex: 1, minHeight: 0, opacity: loading ? 0.6 : 1, transition: 'opacity 0.1s 0.15s' }}
    >
      <ChartCard report={report} title={report.title} subtitle={report.subtitle} height={CHART_HEIGHT} />
      <Stack direction="row" spacing={1} sx={{ flex: 1, minHeight: 128 }}>
        <ReportTable half={hasFailingUrls} report={report} request={loading ? null : request} timeZone={timeZone} />
        {hasFailingUrls && <FailingUrls request={request} timeZone={timeZone} />}
      </Stack>
      <Typography variant="caption" color="textSecondary" sx={{ lineHeight: 1.35 }}>
        {topRows && <strong>{topRows} An export has them all. </strong>}
        {report.notes.join(' ')}
      </Typography>
    </Stack>
  );
}
