import { Alert, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { request } from '../api.ts';
import { readWorkspace } from './events.ts';
import { showError } from './store.ts';

const choose = (action: 'New' | 'Open'): void => void request('app.chooseWorkspace', { action }).catch(showError);

export function WorkspaceProblem({ problem }: { problem: string }): ReactNode {
  return (
    <Stack spacing={2} sx={{ height: '100%', maxWidth: 620, mx: 'auto', p: 3, justifyContent: 'center' }}>
      <Typography variant="h1">The workspace cannot be read</Typography>
      <Alert severity="error">{problem}</Alert>
      <Stack direction="row" spacing={1}>
        <Button variant="contained" onClick={() => choose('Open')}>
          Open another workspace
        </Button>
        <Button variant="outlined" onClick={() => choose('New')}>
          New workspace
        </Button>
        <Button variant="outlined" onClick={readWorkspace}>
          Try again
        </Button>
      </Stack>
    </Stack>
  );
}
