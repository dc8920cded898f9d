import { Alert, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { refresh, showError, showSuccess } from '../app/store.ts';
import { runTask } from '../app/task.ts';
import { useRequest } from '../app/useRequest.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { ChangeList } from './ChangeList.tsx';

const TASK = 'Configuration synchronization';

async function synchronize(): Promise<void> {
  await runTask(TASK, () => request('sync.run', {}));
  showSuccess('The configuration was synchronized.');
}

export function SynchronizeDialog({ onClose }: DialogProps<'synchronize'>): ReactNode {
  const { value: sites, error } = useRequest('sync.preview', {});
  // The list sets the dialog's height, so showing the buttons first would move them from under a click.
  if (!sites && !error) return null;
  return (
    <FormDialog
      title={TASK}
      width={640}
      canSubmit={!error}
      submitLabel="Synchronize"
      focusSubmit
      onSubmit={synchronize}
      onClose={onClose}
    >
      <Typography>
        Copies every site's applications, exclusions and settings, and Crawler.ini, to the warehouse. An import does
        this by itself when it needs to.
      </Typography>
      {error && (
        <Alert severity="error" action={<Button onClick={() => refresh().catch(showError)}>Check again</Button>}>
          {error} Nothing was changed.
        </Alert>
      )}
      {sites?.length === 0 && <Alert severity="success">Nothing will change. The warehouse is in sync.</Alert>}
      {sites && sites.length > 0 && <ChangeList sites={sites} />}
    </FormDialog>
  );
}
