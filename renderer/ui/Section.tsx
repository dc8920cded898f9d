import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Toolbar } from './Toolbar.tsx';

interface Props {
  title: string;
  help?: string;
  buttons?: ReactNode;
  /** Takes the spare height, for a table. */
  grow?: boolean;
  children: ReactNode;
}

export function Section({ title, help, buttons, grow, children }: Props): ReactNode {
  return (
    <Stack
      component="section"
      aria-label={title}
      spacing={1.5}
      sx={{ flex: grow ? '1 1 0' : 'none', minHeight: grow ? 184 : 0 }}
    >
      <Toolbar buttons={buttons}>
        <div>
          <Typography variant="h2">{title}</Typography>
          <Typography variant="body2" color="textSecondary">
            {help}
          </Typography>
        </div>
      </Toolbar>
      {children}
    </Stack>
  );
}
