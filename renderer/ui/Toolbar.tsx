import { Stack } from '@mui/material';
import type { ReactNode } from 'react';

/** Filters at the left, and buttons at the right. */
export function Toolbar({ children, buttons }: { children?: ReactNode; buttons?: ReactNode }): ReactNode {
  return (
    <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'center', flex: 1, minWidth: 0 }}>
        {children}
      </Stack>
      {buttons}
    </Stack>
  );
}
