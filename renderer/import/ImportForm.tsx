import { Alert, Button, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { listNames } from '../../shared/names.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { FileList } from './FileList.tsx';
import type { ImportFormProps } from './form.ts';
import { RadioRow } from './RadioRow.tsx';
import { RangeFields } from './RangeFields.tsx';
import { SiteChoice } from './SiteChoice.tsx';
import type { ImportPlan } from './useImportPlan.ts';

interface Props extends ImportFormProps {
  plan: ImportPlan;
  error?: string;
  onShowSite: (site: SiteConfig) => void;
}

const SOURCES = {
  new: 'All logs since last import',
  range: 'Logs by date/time range',
  chosen: 'Chosen files and folders',
};

export function ImportForm({ form, plan, error = plan.error, onChange, onShowSite }: Props): ReactNode {
  const { withoutFolder } = plan;
  const shared = { form, plan, onChange };
  return (
    <>
      <TextField
        label="Description"
        autoFocus
        value={form.description}
        slotProps={{ htmlInput: { maxLength: 500 } }}
        onChange={(event) => onChange({ description: event.target.value })}
      />
      <SiteChoice {...shared} />
      <RadioRow label="Which logs" value={form.source} options={SOURCES} onChange={(source) => onChange({ source })} />
      {form.source !== 'new' && <RangeFields {...shared} />}
      {withoutFolder.length > 0 && (
        <Alert
          severity="warning"
          action={<Button onClick={() => onShowSite(withoutFolder[0])}>Open the Site page</Button>}
        >
          {listNames(withoutFolder)} {withoutFolder.length > 1 ? 'have' : 'has'} no log folder to import from. Add a web
          server with its log folder, or choose files.
        </Alert>
      )}
      {form.source === 'chosen' && plan.sites.length > 1 && (
        <Alert severity="info">
          Each site reads every file, and takes the lines that match its applications and bindings.
        </Alert>
      )}
      <FileList {...shared} />
      {error && <Alert severity="error">{error}</Alert>}
    </>
  );
}
