import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { refresh, showSuccess } from '../app/store.ts';
import { ChangeList } from '../sync/ChangeList.tsx';
import { fileName } from '../ui/format.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

export function LoadSettingsDialog({ site, file, changes, onClose }: DialogProps<'loadSettings'>): ReactNode {
  async function load(): Promise<void> {
    await request('settingsFile.load', { siteId: site.id, file, dryRun: false });
    await refresh();
    showSuccess(`The settings were loaded into "${site.name}".`);
  }

  return (
    <FormDialog
      title="Load Site Settings"
      width={640}
      submitLabel="Replace"
      destructive
      onSubmit={load}
      onClose={onClose}
    >
      <Typography>
        The settings, applications, web servers, exclusions, query parameters and restored crawlers of "{site.name}" are
        replaced with those in {fileName(file)}. Its name and imported data stay.
      </Typography>
      <ChangeList sites={[{ site: site.name, changes }]} />
    </FormDialog>
  );
}
