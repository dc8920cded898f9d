import { LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { TaskProgress } from '../../shared/imports.ts';
import { percentDone, useTask } from '../app/task.ts';
import { OutcomeBreakdown } from '../result/OutcomeBreakdown.tsx';
import { fileName, formatBytes, formatCount, formatDuration } from '../ui/format.ts';
import { Stats, type Stat } from '../ui/Stats.tsx';

function statsOf({ bytesDone, bytesTotal, seconds, lines }: TaskProgress): Stat[] {
  const hasPace = bytesDone > 0 && seconds > 0;
  const secondsLeft = (seconds * Math.max(0, bytesTotal - bytesDone)) / bytesDone;
  return [
    { label: 'Read', value: `${formatBytes(bytesDone)} of ${formatBytes(bytesTotal)}` },
    { label: 'Lines', value: formatCount(lines) },
    { label: 'Lines a second', value: hasPace ? formatCount(Math.round(lines / seconds)) : '–' },
    { label: 'Time left', value: hasPace ? formatDuration(secondsLeft) : '–' },
  ];
}

export function ImportProgress({ withOutcomes = true }: { withOutcomes?: boolean }): ReactNode {
  const progress = useTask((state) => state.progress);
  const percent = percentDone(progress);
  return (
    <>
      <Stack spacing={1}>
        <Typography noWrap title={progress?.file} sx={{ flexShrink: 0 }}>
          {progress?.file ? `Reading ${fileName(progress.file)}` : 'Starting…'}
        </Typography>
        <LinearProgress
          aria-label="Import progress"
          variant="determinate"
          value={percent ?? 0}
          sx={{ height: 8, borderRadius: 1 }}
        />
      </Stack>
      {progress && <Stats stats={statsOf(progress)} />}
      {progress && withOutcomes && <OutcomeBreakdown outcomes={progress.outcomes} />}
    </>
  );
}
