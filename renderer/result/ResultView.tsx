import { Alert, Chip, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { ImportResult } from '../../shared/imports.ts';
import { formatCount, formatDuration, formatSpan, formatTime } from '../ui/format.ts';
import { Messages } from '../ui/Messages.tsx';
import { Stats } from '../ui/Stats.tsx';
import { bytesSentStat } from './bytesSentStat.ts';
import { FileResults } from './FileResults.tsx';
import { Identification } from './Identification.tsx';
import { OutcomeBreakdown } from './OutcomeBreakdown.tsx';
import { outcomeDetails } from './outcomeDetails.tsx';
import { StatusChip } from './StatusChip.tsx';

interface Props {
  result: ImportResult;
  timeZone: string;
  dryRun?: boolean;
}

export function ResultView({ result, timeZone, dryRun }: Props): ReactNode {
  const { status, lines, outcomes } = result;
  const span = formatSpan(result, timeZone);
  const isUnfinished = status === 'running' || status === 'interrupted';
  const facts = [
    `Started ${formatTime(result.startedAt, timeZone)}`,
    !isUnfinished && `took ${formatDuration(result.seconds)}`,
    span && `logs of ${span}`,
  ];
  const lacksClient = result.missingFields.some(({ field }) => field === 'client');
  const peopleCount = (count: number): string =>
    count === 0 && outcomes.request > 0 && (isUnfinished || lacksClient) ? 'Not known' : formatCount(count);
  return (
    <Stack spacing={1.5}>
      {dryRun && (
        <Alert severity="info" variant="filled" sx={{ color: 'info.contrastText', bgcolor: 'info.main' }}>
          Dry run: nothing was stored.{' '}
          {status === 'cancelled'
            ? 'It was stopped early, so the figures are partial.'
            : 'This is what Import would give.'}
        </Alert>
      )}
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
        {dryRun && status === 'completed' ? <Chip color="info" label="Not stored" /> : <StatusChip result={result} />}
        <Typography variant="body2" color="textSecondary">
          {facts.filter(Boolean).join(' · ')} ({timeZone})
        </Typography>
      </Stack>
      <Messages severity="error" messages={result.errors} />
      {!dryRun && (status === 'cancelled' || status === 'interrupted') && (
        <Alert severity="info">
          The import stopped early. Import the same files again to finish it; nothing is counted twice.
        </Alert>
      )}
      {status === 'completed' && lines === 0 && <Alert severity="info">There were no new lines to import.</Alert>}
      <Messages severity="warning" messages={result.warnings} />
      {lines > 0 && (
        <Stats
          stats={[
            { label: 'Lines read', value: formatCount(lines) },
            { label: 'Requests', value: formatCount(outcomes.request) },
            { label: 'Visits', value: peopleCount(result.visits) },
            { label: 'Users', value: peopleCount(result.users) },
            bytesSentStat([result]),
          ]}
        />
      )}
      <OutcomeBreakdown outcomes={outcomes} detailsOf={(outcome) => outcomeDetails(result, outcome)} />
      <Identification result={result} />
      {result.missingFields.map(({ field, advice }) => (
        <Alert key={field + advice} severity="info">
          {advice}
        </Alert>
      ))}
      <FileResults files={result.files} unlistedFiles={result.unlistedFiles} />
    </Stack>
  );
}
