import ArrowBack from '@mui/icons-material/ArrowBack';
import Delete from '@mui/icons-material/Delete';
import { Button, IconButton, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { ImportResult } from '../../shared/imports.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { useRequest } from '../app/useRequest.ts';
import { ReapplyButton } from '../reapply/ReapplyButton.tsx';
import { ResultView } from '../result/ResultView.tsx';
import { StatusChip } from '../result/StatusChip.tsx';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { formatTime } from '../ui/format.ts';
import { Page } from '../ui/Page.tsx';
import { titleOf } from './titleOf.ts';

const AT_THE_TIME = (
  <Typography variant="body2" color="textSecondary">
    A run’s figures are what it read at the time. Deleting days or applying current rules does not update them.
  </Typography>
);

function columnsFor(timeZone: string, onDelete: (row: ImportResult) => void): Column<ImportResult>[] {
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
    {
      title: 'Delete',
      width: '64px',
      value: () => null,
      render: (row) => (
        <IconButton
          size="small"
          tabIndex={-1}
          aria-label={`Delete import ${row.importId}`}
          onClick={(event) => {
            event.stopPropagation();
            onDelete(row);
          }}
        >
          <Delete sx={{ fontSize: 18 }} />
        </IconButton>
      ),
    },
  ];
}

export function ImportsPage({ site }: { site: SiteConfig }): ReactNode {
  const { value: imports = [], error, loading } = useRequest('imports.list', { siteId: site.id });
  const [openId, setOpenId] = useState<number | null>(null);
  const opened = imports.find(({ importId }) => importId === openId);
  const { timeZone } = site.settings;
  const askToDelete = ({ importId }: ImportResult): void => openDialog({ type: 'deletion', site, importId });
  if (opened) {
    return (
      <Page
        title={`Import ${opened.importId}`}
        subtitle={titleOf(opened)}
        actions={
          <>
            <Button variant="outlined" color="error" onClick={() => askToDelete(opened)}>
              Delete
            </Button>
            <Button variant="outlined" autoFocus startIcon={<ArrowBack />} onClick={() => setOpenId(null)}>
              All imports
            </Button>
          </>
        }
      >
        {AT_THE_TIME}
        <ResultView result={opened} timeZone={timeZone} />
      </Page>
    );
  }
  return (
    <Page
      fill
      title="Imports"
      subtitle={`Click a run to see its result. Times are in ${timeZone}.`}
      error={error}
      actions={imports.length > 0 && <ReapplyButton site={site} />}
    >
      <DataTable
        label="Imports"
        rows={imports}
        columns={columnsFor(timeZone, askToDelete)}
        keyOf={({ importId }) => String(importId)}
        empty={loading ? 'Reading the imports…' : 'Nothing has been imported for this site yet.'}
        onOpen={({ importId }) => setOpenId(importId)}
        onDelete={askToDelete}
      />
      {imports.length > 0 && AT_THE_TIME}
    </Page>
  );
}
