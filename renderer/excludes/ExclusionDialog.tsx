import { TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { CATEGORY_HELP, checkExclusionName } from '../../shared/exclusionNames.ts';
import type { Exclusion } from '../../shared/site.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { CATEGORY_OPTIONS } from './categories.ts';
import { ScopeField } from './ScopeField.tsx';

export function ExclusionDialog(props: DialogProps<'exclusion'>): ReactNode {
  const { site, category, name = '', editing, onSave, onClose } = props;
  const [draft, setDraft] = useState<Exclusion>(editing ?? { category, name, applicationIds: null });
  const others = site.exclusions.filter((exclusion) => exclusion !== editing);
  const checked = checkExclusionName(draft.category, draft.name, others);
  const problem = 'problem' in checked && draft.name !== '' ? checked.problem : null;
  const hasNoApplication = draft.applicationIds?.length === 0;

  function save(): unknown {
    const exclusion = { ...draft, ...checked };
    return onSave(editing ? site.exclusions.map((old) => (old === editing ? exclusion : old)) : [...others, exclusion]);
  }

  return (
    <FormDialog
      title="Excludes"
      width={520}
      canSubmit={'name' in checked && !hasNoApplication}
      onSubmit={save}
      onClose={onClose}
    >
      <Choice
        label="Select exclude category"
        value={draft.category}
        options={CATEGORY_OPTIONS}
        onChange={(chosen) => setDraft({ ...draft, category: chosen })}
      />
      <TextField
        label="Name"
        autoFocus
        value={draft.name}
        error={problem !== null}
        helperText={problem ?? `For example, ${CATEGORY_HELP[draft.category].example}`}
        slotProps={{ formHelperText: { 'aria-live': 'polite', sx: { minHeight: 40 } } }}
        onChange={(event) => setDraft({ ...draft, name: event.target.value })}
      />
      <ScopeField
        applications={site.applications}
        value={draft.applicationIds}
        onChange={(applicationIds) => setDraft({ ...draft, applicationIds })}
      />
    </FormDialog>
  );
}
