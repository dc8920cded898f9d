import { createContext } from 'react';
import type { KeyChange } from '../../shared/contract/keys.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { request } from '../api.ts';
import { openDialog } from '../app/dialogs.ts';

/** The key ring's part of the Advanced dialog's draft. A pasted key is held here only until OK, Apply or Cancel. */
export interface KeyDraft {
  changes: KeyChange[];
  add: (...changes: KeyChange[]) => void;
}

export const KeyDraftContext = createContext<KeyDraft | null>(null);

/** After saved changes that can open more tickets, offers to read the site's past imports again. */
export async function offerReapply(site: SiteConfig, changes: KeyChange[]): Promise<void> {
  if (!changes.some((change) => change.action === 'add' || (change.action === 'edit' && change.claim))) return;
  const imports = await request('imports.list', { siteId: site.id });
  if (imports.length === 0) return;
  const reason =
    'The key ring is saved. Tickets that are already imported are opened only by reading their logs again.';
  openDialog({ type: 'reapply', site, reason });
}
