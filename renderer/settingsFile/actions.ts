import type { SiteConfig } from '../../shared/site.ts';
import { request } from '../api.ts';
import { openDialog } from '../app/dialogs.ts';
import { showSuccess, useApp } from '../app/store.ts';
import { fileName } from '../ui/format.ts';

function currentSite(): SiteConfig {
  const { site } = useApp.getState();
  if (!site) throw new Error('This workspace has no site yet. Add one first.');
  return site;
}

export async function exportSettings(): Promise<void> {
  const { id, name } = currentSite();
  const file = await request('app.chooseFile', { purpose: 'exportSettings', name: `${name} settings` });
  if (!file) return;
  await request('settingsFile.export', { siteId: id, file });
  showSuccess(`The settings of "${name}" were exported to ${fileName(file)}.`);
}

export async function loadSettings(): Promise<void> {
  const site = currentSite();
  const file = await request('app.chooseFile', { purpose: 'loadSettings' });
  if (!file) return;
  const changes = await request('settingsFile.load', { siteId: site.id, file, dryRun: true });
  if (changes.length > 0) openDialog({ type: 'loadSettings', site, file, changes });
  else showSuccess(`"${site.name}" already has these settings.`);
}
