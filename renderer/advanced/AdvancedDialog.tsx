import { Stack, Tab, Tabs } from '@mui/material';
import { useState, type ComponentType, type ReactNode } from 'react';
import type { DialogProps } from '../app/dialogs.ts';
import { saveSite } from '../app/store.ts';
import { ExcludesEditor } from '../excludes/ExcludesEditor.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { editBetween, withEdit, type EditorProps } from './draft.ts';

const TABS: Record<string, ComponentType<EditorProps>> = {
  Excludes: ExcludesEditor,
};

export function AdvancedDialog({ site, onClose }: DialogProps<'advanced'>): ReactNode {
  const [saved, setSaved] = useState(site);
  const [draft, setDraft] = useState(site);
  const [tab, setTab] = useState('Excludes');
  const unsaved = editBetween(saved, draft);
  const Editor = TABS[tab];

  async function apply(): Promise<void> {
    if (!unsaved) return;
    const result = await saveSite(site.id, unsaved);
    setSaved(result);
    // Edits made while it was saving stay in the draft.
    setDraft((current) => withEdit(result, editBetween(draft, current) ?? {}));
  }

  return (
    <FormDialog
      title="Advanced Web Log Import Properties"
      width={800}
      height={660}
      focusSubmit
      canApply={unsaved !== null}
      onSubmit={apply}
      onClose={onClose}
    >
      <Tabs
        value={tab}
        sx={{ mt: -1, flexShrink: 0, borderBottom: 1, borderColor: 'divider' }}
        onChange={(_event, name) => setTab(name)}
      >
        {Object.keys(TABS).map((name) => (
          <Tab key={name} value={name} label={name} />
        ))}
      </Tabs>
      <Stack role="tabpanel" aria-label={tab} spacing={1.5} sx={{ flex: 1, minHeight: 0, pt: 0.5 }}>
        <Editor
          site={draft}
          commitOn="change"
          onChange={async (edit) => setDraft((current) => withEdit(current, edit))}
        />
      </Stack>
    </FormDialog>
  );
}
