import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { SiteConfig } from '../../../shared/site.ts';
import { readAllSites } from '../admin/sites.ts';
import { ensureCrawlerFile, readCrawlerFile } from '../crawlers/crawlerFile.ts';
import { recordTask } from '../warehouse/tasks.ts';
import type { Workspace } from '../workspace.ts';
import { applyChanges, currentRows, findChanges } from './changes.ts';
import { desiredRows } from './desiredRows.ts';

/** By content, so that an edit which is undone leaves the warehouse in sync. Empty when there is nothing to load. */
function fingerprintOf(sites: SiteConfig[], crawlerFile: string): string {
  if (sites.length === 0) return '';
  ensureCrawlerFile(crawlerFile);
  return createHash('sha256').update(JSON.stringify(sites)).update(readFileSync(crawlerFile)).digest('hex');
}

export function isInSync({ admin, warehouse, crawlerFile }: Workspace): boolean {
  const synchronized = warehouse.prepare('SELECT Fingerprint FROM SyncState').pluck().get();
  return synchronized === fingerprintOf(readAllSites(admin), crawlerFile);
}

/** The caller holds the writer lock. */
export function synchronize({ admin, warehouse, crawlerFile }: Workspace, description = ''): void {
  recordTask(warehouse, 'Configuration synchronization', description, () => {
    const sites = readAllSites(admin);
    // Taken before the list is read: an edit in between then shows as stale, rather than being missed.
    warehouse.prepare('UPDATE SyncState SET Fingerprint = ?').run(fingerprintOf(sites, crawlerFile));
    const current = currentRows(warehouse);
    applyChanges(warehouse, findChanges(current, desiredRows(sites, readCrawlerFile(crawlerFile), current)));
  });
}

/** The caller holds the writer lock. */
export function synchronizeIfStale(workspace: Workspace): void {
  if (!isInSync(workspace)) synchronize(workspace, 'Automatic, because the configuration had changed');
}
