import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { checkName } from '../../shared/topology.ts';
import { request } from '../api.ts';
import { openDialog } from '../app/dialogs.ts';
import { refresh, saveAtOnce, useApp } from '../app/store.ts';
import { Choice } from '../ui/Choice.tsx';
import { Page } from '../ui/Page.tsx';
import { ParsedField } from '../ui/ParsedField.tsx';
import { parseChecked } from '../ui/parsers.ts';
import { ApplicationList } from './ApplicationList.tsx';
import { ServerList } from './ServerList.tsx';
import { TimeZoneField } from './TimeZoneField.tsx';

const WEEKDAYS = [...['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'].entries()];

function confirmRemoval(site: SiteConfig): void {
  openDialog({
    type: 'confirm',
    title: `Remove "${site.name}"?`,
    text: 'Its applications, servers, exclusions, settings and keys are deleted for good. What has been imported stays in the warehouse.',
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
          parse={(text) => parseChecked(() => checkName('site', text, others))}
          commitOn="blur"
          sx={{ width: '100%' }}
          onCommit={(name) => saveAtOnce(site.id, { name })}
        />
        <TimeZoneField
          value={site.settings.timeZone}
          onChange={(timeZone) => saveAtOnce(site.id, { settings: { timeZone } })}
        />
        <Choice
          label="First day of the week"
          value={site.settings.weekStartDay}
          options={WEEKDAYS}
          sx={{ width: 170, flexShrink: 0 }}
          onChange={(weekStartDay) => saveAtOnce(site.id, { settings: { weekStartDay } })}
        />
      </Stack>
      <ApplicationList site={site} />
      <ServerList site={site} />
    </Page>
  );
}
