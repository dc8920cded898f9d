import { Stack, TextField } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { CATEGORY_HELP, checkExclusionName } from '../../shared/exclusionNames.ts';
import type { OfferedRule } from '../../shared/rulesForValue.ts';
import type { Exclusion } from '../../shared/site.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { CATEGORY_OPTIONS } from './categories.ts';
import { PreviewPanel } from './PreviewPanel.tsx';
import { ScopeField } from './ScopeField.tsx';
import { useChosenLogs, usePreview } from './usePreview.ts';

export function ExclusionDialog(props: DialogProps<'exclusion'>): ReactNode {
  const { site, category, name = '', editing, onSave, onClose } = props;
  const [draft, setDraft] = useState<Exclusion>(editing ?? { category, name, applicationIds: null });
  const others = site.exclusions.filter((exclusion) => exclusion !== editing);
  const checked = checkExclusionName(draft.category, draft.name, others);
  const problem = 'problem' in checked && draft.name !== '' ? checked.problem : null;
  const hasNoApplication = draft.applicationIds?.length === 0;
  const { paths } = useChosenLogs();
  const preview = usePreview({
    siteId: site.id,
    exclusion: { ...draft, name: 'name' in checked ? checked.name : '' },
    draft: { settings: site.settings, exclusions: others },
    paths,
  });
  const nameInput = useRef<HTMLInputElement>(null);

  function replaceWith(rule: OfferedRule): void {
    setDraft({ ...draft, category: rule.category, name: rule.name });
    nameInput.current?.focus();
  }

  function save(): unknown {
    const exclusion = { ...draft, ...checked };
    return onSave(editing ? site.exclusions.map((old) => (old === editing ? exclusion : old)) : [...others, exclusion]);
  }

  return (
    <FormDialog
      title="Excludes"
      width={900}
      canSubmit={'name' in checked && !hasNoApplication}
      onSubmit={save}
      onClose={onClose}
    >
      <Stack direction="row" spacing={3} sx={{ height: 440 }}>
        <Stack spacing={1.75} sx={{ width: 360 }}>
          <Choice
            label="Select exclude category"
            value={draft.category}
            options={CATEGORY_OPTIONS}
            onChange={(chosen) => setDraft({ ...draft, category: chosen })}
          />
          <TextField
            label="Name"
            autoFocus
            inputRef={nameInput}
            value={draft.name}
            error={problem !== null}
            helperText={problem ?? `For example, ${CATEGORY_HELP[draft.category].example}`}
            slotProps={{
              htmlInput: { spellCheck: false },
              formHelperText: { 'aria-live': 'polite', sx: { height: 62, overflow: 'auto', overflowWrap: 'anywhere' } },
            }}
            onChange={(event) => setDraft({ ...draft, name: event.target.value })}
          />
          <ScopeField
            applications={site.applications}
            value={draft.applicationIds}
            onChange={(applicationIds) => setDraft({ ...draft, applicationIds })}
          />
        </Stack>
        <PreviewPanel
          preview={preview}
          category={draft.category}
          areLogsChosen={paths.length > 0}
          onChoose={replaceWith}
        />
      </Stack>
    </FormDialog>
  );
}
