import { Button, Stack, TextField, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { Messages } from '../ui/Messages.tsx';
import { CsvChoiceFields } from './CsvChoiceFields.tsx';
import { RowsTable } from './RowsTable.tsx';
import type { CsvFormState } from './useCsvForm.ts';

export const CSV_DIALOG_WIDTH = 920;

function emptyText({ path, preview }: CsvFormState): string {
  if (!path) return 'Choose a CSV file to see its first rows as they would be stored.';
  if (preview.loading) return 'Reading…';
  if (preview.error) return 'There is nothing to show.';
  return preview.value?.questions.length ? 'The first rows appear once this is answered.' : 'The file has no rows.';
}

export function CsvForm({ form, site }: { form: CsvFormState; site?: SiteConfig }): ReactNode {
  const { value, error } = form.preview;
  return (
    <>
      {site && (
        <Typography>
          Adds {form.kind} to <strong>{site.name}</strong>.{' '}
          {form.kind === 'orders'
            ? `A repeated OrderID updates its order. Dates without an offset are in ${site.settings.timeZone}.`
            : 'A repeated RegisteredUserID updates its profile. Other columns keep their own names.'}
        </Typography>
      )}
      <Stack direction="row" spacing={1}>
        <TextField label="CSV file" value={form.path} fullWidth slotProps={{ htmlInput: { readOnly: true } }} />
        <Button variant="outlined" autoFocus={!form.path} onClick={form.browse}>
          Choose file…
        </Button>
      </Stack>
      <CsvChoiceFields form={form} />
      <Messages severity="error" messages={error ? [error] : []} />
      <Messages severity="warning" messages={value?.questions.map(({ text }) => text) ?? []} />
      <RowsTable
        label="First rows"
        titles={value?.titles ?? []}
        rows={value?.rows ?? []}
        empty={emptyText(form)}
        height={250}
      />
      <Messages severity="info" messages={value?.notes ?? []} />
    </>
  );
}
