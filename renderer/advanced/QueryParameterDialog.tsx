import { TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { QueryParameter } from '../../shared/site.ts';
import { checkQueryParameter, problemOf, sameName } from '../../shared/topology.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { ScopeField } from '../excludes/ScopeField.tsx';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';

const BLANK: QueryParameter = { name: '', multiValued: false, applicationIds: null };

export function QueryParameterDialog({ site, editing, onSave, onClose }: DialogProps<'queryParameter'>): ReactNode {
  const [draft, setDraft] = useState(editing ?? BLANK);
  const others = site.queryParameters.filter((parameter) => parameter !== editing);
  const problem = problemOf(() => checkQueryParameter(draft, others));
  const isWrong = problem !== null && draft.name !== '';
  const hasNoApplication = draft.applicationIds?.length === 0;
  const help = site.settings.maskedParameters.some((name) => sameName(name, draft.name.trim()))
    ? 'This parameter is masked, so its values will be too.'
    : 'For /search?q=shoes, type q.';

  function save(): unknown {
    const checked = checkQueryParameter(draft, others);
    return onSave(
      editing ? site.queryParameters.map((old) => (old === editing ? checked : old)) : [...others, checked],
    );
  }

  return (
    <FormDialog
      title={editing ? 'Edit Query Parameter' : 'Add Query Parameter'}
      width={520}
      canSubmit={!problem && !hasNoApplication}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label="Name"
        autoFocus
        value={draft.name}
        error={isWrong}
        helperText={isWrong ? problem.message : help}
        slotProps={{ htmlInput: { maxLength: 128 } }}
        onChange={(event) => setDraft({ ...draft, name: event.target.value })}
      />
      <Choice
        label="Values"
        value={draft.multiValued ? 'multiple' : 'single'}
        options={[
          ['single', 'Single: the first in a request'],
          ['multiple', 'Multiple: each one, repeated or between commas'],
        ]}
        onChange={(choice) => setDraft({ ...draft, multiValued: choice === 'multiple' })}
      />
      <ScopeField
        applications={site.applications}
        value={draft.applicationIds}
        onChange={(applicationIds) => setDraft({ ...draft, applicationIds })}
      />
    </FormDialog>
  );
}
