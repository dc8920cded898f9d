import ArrowBack from '@mui/icons-material/ArrowBack';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { ImportResult } from '../../shared/imports.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { useRequest } from '../app/useRequest.ts';
import { ResultView } from '../result/ResultView.tsx';
import { StatusChip } from '../result/StatusChip.tsx';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { fileName, formatTime, plural } from '../ui/format.ts';
import { Page } from '../ui/Page.tsx';

function titleOf({ description, files }: ImportResult): string {
  return description || (files.length === 1 ? fileName(files[0].path) : plural(files.length, 'file'));
}

function columnsFor(timeZone: string): Column<ImportResult>[] {
  return [
    { title: 'No.', width: '60px', value: ({ importId }) => importId },
    { title: 'Started', width: '136px', value: ({ startedAt }) => formatTime(startedAt, timeZone) },
    { title: 'Description', width: '1fr', value: titleOf },
    { title: 'Status', width: '116px', value: ({ status }) => status, render: (row) => <StatusChip result={row} /> },
    { title: 'Lines', width: '100px', numeric: true, value: ({ lines }) => lines },
    { title: 'Requests', width: '100px', numeric: true, value: ({ outcomes }) => outcomes.request },
    {
      title: 'Visits',
      width: '84px',
      numeric: true,
      value: ({ visits, outcomes }) => (visits === 0 && outcomes.request > 0 ? null : visits),
    },
  ];
}

export function ImportsPage({ site }: { site: SiteConfig }): ReactNode {
  const { value: imports = [], error, loading } = useRequest('imports.list', { siteId: site.id });
  const [openId, setOpenId] = useState<number | null>(null);
  const opened = imports.find(({ importId }) => importId === openId);
  const { timeZone } = site.settings;
  if (opened) {
    return (
      <Page
        title={`Import ${opened.importId}`}
        subtitle={titleOf(opened)}
        actions={
          <Button variant="outlined" autoFocus startIcon={<ArrowBack />} onClick={() => setOpenId(null)}>
            All imports
          </Button>
        }
      >
        <ResultView result={opened} timeZone={timeZone} />
      </Page>
    );
  }
  return (
    <Page fill title="Imports" subtitle={`Click a run to see its result. Times are in ${timeZone}.`} error={error}>
      <DataTable
        label="Imports"
        rows={imports}
        columns={columnsFor(timeZone)}
        keyOf={({ importId }) => String(importId)}
        empty={loading ? 'Reading the imports…' : 'Nothing has been imported for this site yet.'}
        onOpen={({ importId }) => setOpenId(importId)}
      />
    </Page>
  );
}
