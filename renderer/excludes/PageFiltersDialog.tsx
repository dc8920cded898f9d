import { Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { DialogProps } from '../app/dialogs.ts';
import { saveSite } from '../app/store.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { PageFilterFields } from './PageFilterFields.tsx';

export function PageFiltersDialog({ site, onClose }: DialogProps<'pageFilters'>): ReactNode {
  const { goodStatusCodes, goodMethods } = site.settings;
  const [settings, setSettings] = useState({ goodStatusCodes, goodMethods });
  return (
    <FormDialog
      title="Status Codes and Methods"
      width={580}
      focusSubmit
      onSubmit={() => saveSite(site.id, { settings })}
      onClose={onClose}
    >
      <Typography color="textSecondary">A hit is a page request only if it is on both lists.</Typography>
      <PageFilterFields
        settings={settings}
        commitOn="change"
        onChange={(changed) => setSettings({ ...settings, ...changed })}
      />
    </FormDialog>
  );
}
