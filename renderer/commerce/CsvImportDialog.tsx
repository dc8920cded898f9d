import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { CSV_KINDS, describeCsvResult, type CsvKind, type CsvResult } from '../../shared/commerce.ts';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { TaskDialog } from '../app/TaskDialog.tsx';
import { formatCount } from '../ui/format.ts';
import { Messages } from '../ui/Messages.tsx';
import { CSV_DIALOG_WIDTH, CsvForm } from './CsvForm.tsx';
import { RowsTable } from './RowsTable.tsx';
import { useCsvForm } from './useCsvForm.ts';

function Outcome({ kind, result }: { kind: CsvKind; result: CsvResult }): ReactNode {
  const { badRows, badRowCount, notes } = result;
  return (
    <>
      <Alert severity={badRowCount > 0 ? 'warning' : 'success'}>{describeCsvResult(kind, result)}</Alert>
      {badRowCount > 0 && (
        <>
          <RowsTable label="Bad rows" titles={['Why it was left out']} rows={badRows} />
          <Typography color="textSecondary">
            {badRowCount > badRows.length && `These are the first ${formatCount(badRows.length)}. `}
            You can mend the file and import it again; nothing is counted twice.
          </Typography>
        </>
      )}
      <Messages severity="info" messages={notes} />
    </>
  );
}

export function CsvImportDialog({ kind, site, onClose }: DialogProps<'csvImport'>): ReactNode {
  const form = useCsvForm(kind, site.id);
  const { title, channel } = CSV_KINDS[kind];
  return (
    <TaskDialog
      title={title}
      width={CSV_DIALOG_WIDTH}
      laterWidth={720}
      action="Import"
      run={form.isReady ? () => request(channel, { siteId: site.id, path: form.path, ...form.choices }) : null}
      workingText="Opening the file…"
      withOutcomes={false}
      renderResult={(result) => <Outcome kind={kind} result={result} />}
      onClose={onClose}
    >
      <CsvForm form={form} site={site} />
    </TaskDialog>
  );
}
