import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { checkName, problemOf } from '../../shared/topology.ts';
import { request } from '../api.ts';
import { openDialog } from '../app/dialogs.ts';
import { refresh, saveAtOnce, useApp } from '../app/store.ts';
import { Page } from '../ui/Page.tsx';
import { ParsedField, type Parsed } from '../ui/ParsedField.tsx';
import { ApplicationList } from './ApplicationList.tsx';
import { TimeZoneField } from './TimeZoneField.tsx';

function confirmRemoval(site: SiteConfig): void {
  openDialog({
    type: 'confirm',
    title: `Remove "${site.name}"?`,
    text: 'Its applications, exclusions and settings are deleted for good. What has been imported stays in the warehouse.',
    action: 'Remove',
    onConfirm: async () => {
      await request('sites.remove', { siteId: site.id });
      await refresh();
      useApp.setState({ page: 'Overview' });
    },
  });
}

export function SitePage({ site }: { site: SiteConfig }): ReactNode {
  const others = useApp((state) => state.sites)?.filter(({ id }) => id !== site.id) ?? [];

  function parseName(text: string): Parsed<string> {
    const problem = problemOf(() => checkName('site', text, others));
    return problem ? { problem: problem.message } : { value: text };
  }

  return (
    <Page
      fill
      title="Site"
      subtitle="Changes are saved at once."
      actions={
        <Button variant="outlined" color="error" onClick={() => confirmRemoval(site)}>
          Remove site
        </Button>
      }
    >
      <Stack direction="row" spacing={2}>
        <ParsedField
          label="Name"
          text={site.name}
          parse={parseName}
          commitOn="blur"
          sx={{ width: '100%' }}
          onCommit={(name) => saveAtOnce(site.id, { name })}
        />
        <TimeZoneField
          value={site.settings.timeZone}
          onChange={(timeZone) => saveAtOnce(site.id, { settings: { timeZone } })}
        />
      </Stack>
      <ApplicationList site={site} />
    </Page>
  );
}
