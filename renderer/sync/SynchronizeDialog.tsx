import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { showSuccess } from '../app/store.ts';
import { runTask } from '../app/task.ts';
import { useRequest } from '../app/useRequest.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

const TASK = 'Configuration synchronization';

async function synchronize(): Promise<void> {
  await runTask(TASK, () => request('sync.run', {}));
  showSuccess('The configuration was synchronized.');
}

export function SynchronizeDialog({ onClose }: DialogProps<'synchronize'>): ReactNode {
  const { value: status, error } = useRequest('sync.status', {});
  return (
    <FormDialog title={TASK} submitLabel="Synchronize" focusSubmit onSubmit={synchronize} onClose={onClose}>
      <Typography>
        Copies every site's applications, exclusions and settings, and Crawler.ini, to the warehouse. An import does
        this by itself when it needs to.
      </Typography>
      {error && <Alert severity="error">{error}</Alert>}
      {status && (
        <Alert severity={status.inSync ? 'success' : 'info'}>
          {status.inSync ? 'The warehouse is in sync.' : 'Settings have changed since the last synchronization.'}
        </Alert>
      )}
    </FormDialog>
  );
}
