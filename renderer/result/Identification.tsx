import { Alert, Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { IDENTIFICATION_LABELS, ticketNotes, ticketSummary } from '../../shared/identification.ts';
import type { ImportResult } from '../../shared/imports.ts';
import { IDENTIFIED_BY } from '../../shared/outcomes.ts';
import { formatCount, formatShare } from '../ui/format.ts';
import { FigureList } from './FigureList.tsx';

const WHERE = 'on the Inferences tab of Advanced';

/** How the requests' users were told apart, and why any lack a registered ID. */
export function Identification({ result }: { result: ImportResult }): ReactNode {
  const { identifiedBy, tickets, outcomes } = result;
  if (outcomes.request === 0) return null;
  const rows = IDENTIFIED_BY.filter((way) => identifiedBy[way] > 0).map((way) => [
    IDENTIFICATION_LABELS[way],
    formatCount(identifiedBy[way]),
    formatShare(identifiedBy[way], outcomes.request),
  ]);
  return (
    <Paper component="section" aria-label="How users were identified" variant="outlined" sx={{ px: 2, py: 1.5 }}>
      <Typography variant="h2">How users were identified</Typography>
      <Box sx={{ my: 0.5 }}>
        <FigureList label="Requests by identification" rows={rows} />
      </Box>
      <Typography variant="body2">{ticketSummary(tickets)}</Typography>
      {ticketNotes(result, { key: WHERE, trust: WHERE }).map((note) => (
        <Alert key={note} severity="info" sx={{ mt: 1 }}>
          {note}
        </Alert>
      ))}
    </Paper>
  );
}
