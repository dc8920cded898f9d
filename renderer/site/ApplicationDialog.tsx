import { TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { checkApplication, problemOf, type ApplicationDraft } from '../../shared/topology.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { saveSite } from '../app/store.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

const BLANK: ApplicationDraft = { name: '', root: '', host: '', truncateTopDirectory: false };

const FIELDS = [
  { field: 'name', label: 'Name', help: 'Shown in lists and reports.' },
  { field: 'root', label: 'Virtual root', help: 'Where its paths start, such as /shop.' },
  { field: 'host', label: 'Host name', help: 'Optional. It applies only where the log records the host.' },
] as const;

export function ApplicationDialog({ site, editing, onClose }: DialogProps<'application'>): ReactNode {
  const [draft, setDraft] = useState(editing ?? BLANK);
  const others = site.applications.filter((application) => application !== editing);
  const problem = problemOf(() => checkApplication(draft, others));
  const applications = editing ? site.applications.map((old) => (old === editing ? draft : old)) : [...others, draft];
  return (
    <FormDialog
      title={editing ? 'Edit Application' : 'Add Application'}
      canSubmit={!problem}
      onSubmit={() => saveSite(site.id, { applications })}
      onClose={onClose}
    >
      {FIELDS.map(({ field, label, help }) => {
        const isWrong = problem?.field === field && draft[field] !== '';
        return (
          <TextField
            key={field}
            label={label}
            autoFocus={field === 'name'}
            value={draft[field]}
            error={isWrong}
            helperText={isWrong ? problem.message : help}
            onChange={(event) => setDraft({ ...draft, [field]: event.target.value })}
          />
        );
      })}
    </FormDialog>
  );
}
