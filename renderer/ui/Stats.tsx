import { Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

export interface Stat {
  label: string;
  value: string;
  note?: ReactNode;
}

export function Stats({ stats }: { stats: Stat[] }): ReactNode {
  return (
    <Stack direction="row" spacing={1}>
      {stats.map(({ label, value, note }) => (
        <Paper key={label} role="group" aria-label={label} variant="outlined" sx={{ flex: 1, px: 1.5, py: 1 }}>
          <Typography variant="caption" color="textSecondary" component="div">
            {label}
          </Typography>
          <Typography sx={{ fontSize: 19, fontWeight: 600, whiteSpace: 'nowrap' }}>{value}</Typography>
          {note && (
            <Typography variant="caption" color="textSecondary" component="div">
              {note}
            </Typography>
          )}
        </Paper>
      ))}
    </Stack>
  );
}
