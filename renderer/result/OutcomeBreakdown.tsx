import { Box, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { OUTCOME_COLORS } from '../../shared/outcomeColors.ts';
import { OUTCOME_LABELS, type Outcome, type OutcomeCounts } from '../../shared/outcomes.ts';
import { formatCount, formatShare } from '../ui/format.ts';
import { ExpandingRow } from './ExpandingRow.tsx';

interface Props {
  title?: string;
  outcomes: OutcomeCounts;
  detailsOf?: (outcome: Outcome) => ReactNode;
}

export function OutcomeBreakdown({ title = 'Where the lines went', outcomes, detailsOf }: Props): ReactNode {
  const shown = (Object.keys(OUTCOME_COLORS) as Outcome[]).filter((outcome) => outcomes[outcome] > 0);
  const lines = shown.reduce((sum, outcome) => sum + outcomes[outcome], 0);
  if (lines === 0) return null;
  return (
    <Paper variant="outlined" sx={{ p: 1 }}>
      <Typography variant="h2" sx={{ px: 1, pt: 0.5 }}>
        {title}
      </Typography>
      <Stack aria-hidden direction="row" spacing="2px" sx={{ m: 1, height: 22, borderRadius: 1, overflow: 'hidden' }}>
        {shown.map((outcome) => (
          <div
            key={outcome}
            title={`${OUTCOME_LABELS[outcome]}: ${formatCount(outcomes[outcome])}`}
            style={{ flex: `${outcomes[outcome]} 0 3px`, background: OUTCOME_COLORS[outcome] }}
          />
        ))}
      </Stack>
      {shown.map((outcome) => (
        <ExpandingRow
          key={outcome}
          label={OUTCOME_LABELS[outcome]}
          details={detailsOf?.(outcome)}
          summary={
            <>
              <Box sx={{ width: 10, height: 10, mr: 1, borderRadius: '3px', bgcolor: OUTCOME_COLORS[outcome] }} />
              <Box sx={{ flex: 1 }}>{OUTCOME_LABELS[outcome]}</Box>
              <Box sx={{ fontWeight: 600 }}>{formatCount(outcomes[outcome])}</Box>
              <Box sx={{ width: 100, textAlign: 'right', color: 'text.secondary' }}>
                {formatShare(outcomes[outcome], lines)}
              </Box>
            </>
          }
        />
      ))}
    </Paper>
  );
}
