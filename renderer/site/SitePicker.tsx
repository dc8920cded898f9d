import type { ReactNode } from 'react';
import { refresh, showError, useApp } from '../app/store.ts';
import { Choice } from '../ui/Choice.tsx';

export function SitePicker({ label }: { label: string }): ReactNode {
  const { sites, site } = useApp();
  if (!sites || !site) return null;
  return (
    <Choice
      label={label}
      value={site.id}
      options={sites.map(({ id, name }) => [id, name])}
      sx={{ width: '100%' }}
      onChange={(siteId) => void refresh(siteId).catch(showError)}
    />
  );
}
