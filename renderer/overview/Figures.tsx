import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Overview, PeriodTotals } from '../../shared/contract/reports.ts';
import { formatBytes, formatCount, formatShare } from '../ui/format.ts';
import { Stats, type Stat } from '../ui/Stats.tsx';

const FIGURES: { key: keyof PeriodTotals; label: string; format: (value: number) => string }[] = [
  { key: 'hits', label: 'Hits', format: formatCount },
  { key: 'requests', label: 'Requests', format: formatCount },
  { key: 'visits', label: 'Visits', format: formatCount },
  { key: 'users', label: 'Users', format: formatCount },
  { key: 'bytesSent', label: 'Bandwidth', format: formatBytes },
];

function change(now: number, before: number, format: (value: number) => string): ReactNode {
  if (now === before) return 'No change';
  const isUp = now > before;
  return (
    <>
      <Box
        component="span"
        sx={{ fontWeight: 600, whiteSpace: 'nowrap', color: isUp ? 'primary.main' : 'warning.main' }}
      >
        {isUp ? '▲' : '▼'} {before > 0 && formatShare(Math.abs(now - before), before)}
      </Box>{' '}
      <span style={{ whiteSpace: 'nowrap' }}>from {format(before)}</span>
    </>
  );
}

export function Figures({ overview: { totals, before } }: { overview: Overview }): ReactNode {
  const stats = FIGURES.map(({ key, label, format }): Stat => {
    const [now, earlier] = [totals[key], before?.[key] ?? null];
    if (now === null) return { label, value: 'Not logged' };
    return { label, value: format(now), note: earlier !== null && change(now, earlier, format) };
  });
  return <Stats stats={stats} />;
}
