import { Alert, Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  error?: string;
  /** Fits the window, for a page whose table scrolls by itself. */
  fill?: boolean;
  children?: ReactNode;
}

export function Page({ title, subtitle, actions, error, fill, children }: Props): ReactNode {
  return (
    <Stack spacing={2} sx={{ p: 2.5, height: fill ? '100%' : 'auto' }}>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'start' }}>
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="h1">{title}</Typography>
          <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
            {subtitle}
          </Typography>
        </Box>
        {actions}
      </Stack>
      {error && <Alert severity="error">{error}</Alert>}
      {children}
    </Stack>
  );
}
