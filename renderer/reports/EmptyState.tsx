import InsightsOutlined from '@mui/icons-material/InsightsOutlined';
import { Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

export function EmptyState({
  title,
  notes,
  action,
}: {
  title: string;
  notes: string[];
  action?: ReactNode;
}): ReactNode {
  return (
    <Paper
      component={Stack}
      variant="outlined"
      spacing={1}
      sx={{ flex: 1, p: 5, alignItems: 'center', justifyContent: 'center', textAlign: 'center' }}
    >
      <InsightsOutlined color="disabled" sx={{ fontSize: 44 }} />
      <Typography variant="h2">{title}</Typography>
      {notes.map((note) => (
        <Typography key={note} variant="body2" color="textSecondary" sx={{ maxWidth: 520 }}>
          {note}
        </Typography>
      ))}
      {action}
    </Paper>
  );
}
