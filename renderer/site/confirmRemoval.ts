import type { SitePatch } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { saveSite } from '../app/store.ts';
import { plural } from '../ui/format.ts';

interface Removal {
  kind: 'application' | 'server';
  doomed: { name: string }[];
  patch: SitePatch;
  /** What else goes, or changes. */
  note: string;
}

export function confirmRemoval(siteId: number, { kind, doomed, patch, note }: Removal): void {
  openDialog({
    type: 'confirm',
    title: `Remove ${doomed.length === 1 ? `"${doomed[0].name}"` : plural(doomed.length, kind)}?`,
    text: `What has been imported stays in the warehouse. ${note}`,
    action: 'Remove',
    onConfirm: () => saveSite(siteId, patch),
  });
}
