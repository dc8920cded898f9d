import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { openImport } from '../import/store.ts';
import { UnappliedRules } from '../reapply/UnappliedRules.tsx';
import { Messages } from '../ui/Messages.tsx';
import { Toolbar } from '../ui/Toolbar.tsx';
import { EmptyState } from './EmptyState.tsx';
import { ExportMenu } from './ExportMenu.tsx';
import { FilterBar } from './FilterBar.tsx';
import { ReportBody } from './ReportBody.tsx';
import { ReportPicker } from './ReportPicker.tsx';
import { useReports } from './store.ts';
import { useFilter } from './useFilter.ts';

const TOP_ROWS = 500;

export function ReportsPage({ site }: { site: SiteConfig }): ReactNode {
  const { name, by } = useReports();
  const state = useFilter(site);
  const request = state.filter && { ...state.filter, name, by, limit: TOP_ROWS };
  return (
    <Stack spacing={1} sx={{ px: 2.5, pt: 2, pb: 1.25, height: '100%' }}>
      <Toolbar buttons={<FilterBar site={site} state={state} />}>
        <Typography variant="h1" sx={{ lineHeight: '36px' }}>
          Reports
        </Typography>
      </Toolbar>
      <ReportPicker action={<ExportMenu report={request} />} />
      <Messages severity="error" messages={state.problem ? [state.problem] : []} />
      <UnappliedRules site={site} />
      {state.data === null && (
        <EmptyState
          title="No hits yet"
          notes={[`Reports appear when logs have been imported for ${site.name}.`]}
          action={<Button onClick={() => openImport()}>Choose logs to import</Button>}
        />
      )}
      {request && <ReportBody key={`${name} ${by}`} request={request} timeZone={site.settings.timeZone} />}
    </Stack>
  );
}
