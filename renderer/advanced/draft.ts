import type { Settings } from '../../shared/settings.ts';
import type { SiteConfig } from '../../shared/site.ts';

export type SiteEdit = Partial<Omit<SiteConfig, 'id' | 'settings'>> & { settings?: Partial<Settings> };

/** What a tab of the Advanced dialog gets. A page can show the same editor, and save each edit at once. */
export interface EditorProps {
  site: SiteConfig;
  commitOn: 'change' | 'blur';
  onChange: (edit: SiteEdit) => Promise<unknown>;
}

export function withEdit(site: SiteConfig, edit: SiteEdit): SiteConfig {
  return { ...site, ...edit, settings: { ...site.settings, ...edit.settings } };
}

function changedValues<Values extends object>(before: Values, after: Values): Partial<Values> {
  const changed = Object.entries(after).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as keyof Values]),
  );
  return Object.fromEntries(changed) as Partial<Values>;
}

/** Only what differs, so that saving leaves alone what the command line changed meanwhile. Null when nothing does. */
export function editBetween(saved: SiteConfig, draft: SiteConfig): SiteEdit | null {
  const changed = changedValues(saved, draft);
  if (Object.keys(changed).length === 0) return null;
  return { ...changed, settings: changedValues(saved.settings, draft.settings) };
}
