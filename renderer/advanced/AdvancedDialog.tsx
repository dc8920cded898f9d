import ErrorIcon from '@mui/icons-material/Error';
import { Stack, Tab, Tabs } from '@mui/material';
import { useState, type ComponentType, type ReactNode } from 'react';
import type { KeyChange } from '../../shared/contract/keys.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { saveSite } from '../app/store.ts';
import { ExcludesEditor } from '../excludes/ExcludesEditor.tsx';
import { KeyDraftContext, offerReapply } from '../keys/keyDraft.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { ProblemCounter, useProblemCounts } from '../ui/problems.ts';
import { DefaultFilesTab } from './DefaultFilesTab.tsx';
import { editBetween, withEdit, type EditorProps } from './draft.ts';
import { InferencesTab } from './InferencesTab.tsx';
import { LogFilesTab } from './LogFilesTab.tsx';
import { QueryStringsTab } from './QueryStringsTab.tsx';

const TABS: [name: string, Editor: ComponentType<EditorProps>][] = [
  ['Default Files', DefaultFilesTab],
  ['Excludes', ExcludesEditor],
  ['Inferences', InferencesTab],
  ['Log Files', LogFilesTab],
  ['Query Strings', QueryStringsTab],
];

export function AdvancedDialog({ site, onClose }: DialogProps<'advanced'>): ReactNode {
  const [saved, setSaved] = useState(site);
  const [draft, setDraft] = useState(site);
  const [keyChanges, setKeyChanges] = useState<KeyChange[]>([]);
  const keyDraft = {
    changes: keyChanges,
    add: (...more: KeyChange[]) => setKeyChanges((current) => [...current, ...more]),
  };
  const [tab, setTab] = useState('Excludes');
  const { counters, invalid } = useProblemCounts(TABS.length);
  const isValid = !invalid.includes(true);
  const unsaved = editBetween(saved, draft);

  async function saveSettings(): Promise<SiteConfig> {
    if (!unsaved) return saved;
    const result = await saveSite(site.id, unsaved);
    setSaved(result);
    // Edits made while it was saving stay in the draft.
    setDraft((current) => withEdit(result, editBetween(draft, current) ?? {}));
    return result;
  }

  async function apply(): Promise<void> {
    const result = await saveSettings();
    if (keyChanges.length === 0) return;
    await request('keys.save', { siteId: site.id, changes: keyChanges });
    setKeyChanges((current) => current.slice(keyChanges.length));
    await offerReapply(result, keyChanges);
  }

  return (
    <FormDialog
      title="Advanced Web Log Import Properties"
      width={800}
      height={660}
      focusSubmit
      canSubmit={isValid}
      canApply={isValid && (unsaved !== null || keyChanges.length > 0)}
      onSubmit={apply}
      onClose={onClose}
    >
      <Tabs
        value={tab}
        sx={{ mt: -1, flexShrink: 0, borderBottom: 1, borderColor: 'divider' }}
        onChange={(_event, name) => setTab(name)}
      >
        {TABS.map(([name], index) => (
          <Tab
            key={name}
            value={name}
            label={name}
            iconPosition="end"
            icon={
              invalid[index] ? (
                <ErrorIcon color="error" sx={{ fontSize: 16 }} titleAccess="has an invalid value" />
              ) : undefined
            }
            sx={{ minHeight: 38 }}
          />
        ))}
      </Tabs>
      {/* Hidden tabs stay mounted, so that they keep what was typed into them, valid or not. */}
      {TABS.map(([name, Editor], index) => (
        <Stack
          key={name}
          role="tabpanel"
          aria-label={name}
          spacing={1.5}
          sx={{ display: name === tab ? 'flex' : 'none', flex: 1, minHeight: 0, pt: 0.5 }}
        >
          <ProblemCounter value={counters[index]}>
            <KeyDraftContext value={keyDraft}>
              <Editor
                site={draft}
                commitOn="change"
                onChange={async (edit) => setDraft((current) => withEdit(current, edit))}
              />
            </KeyDraftContext>
          </ProblemCounter>
        </Stack>
      ))}
    </FormDialog>
  );
}
