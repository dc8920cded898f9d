import type { SiteChanges } from '../../../shared/contract/sync.ts';
import type { CrawlerEntry } from '../../../shared/crawlers.ts';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import type { SiteConfig } from '../../../shared/site.ts';
import { describeChanges, describeList, type Item } from '../admin/describeChanges.ts';
import { readAllSites } from '../admin/sites.ts';
import { readCrawlerFile } from '../crawlers/crawlerFile.ts';
import type { SiteRules } from '../siteRules.ts';
import type { Workspace } from '../workspace.ts';
import { listSiteIds, loadSiteRules } from './loadSiteRules.ts';

const EMPTY = { settings: DEFAULT_SETTINGS, applications: [], servers: [], exclusions: [], queryParameters: [] };

function crawlerItem({ name, kind, pattern, description }: CrawlerEntry): Item {
  return { key: name.toLowerCase(), name, details: { kind, text: pattern, description } };
}

function describeCrawlers(before: CrawlerEntry[], after: CrawlerEntry[]): string[] {
  const lines = describeList('default crawler', before.map(crawlerItem), after.map(crawlerItem));
  const isReordered = lines.length === 0 && before.some(({ name }, index) => name !== after[index].name);
  return isReordered ? ['Reorder the default crawlers'] : lines;
}

function changesTo(loaded: SiteRules | undefined, site: SiteConfig, crawlers: CrawlerEntry[]): string[] {
  const restoredCrawlers = loaded?.crawlers.filter(({ restored }) => restored).map(({ name }) => name) ?? [];
  // The warehouse marks only those that the list has, in the list's spelling.
  const restored = new Set(site.restoredCrawlers.map((name) => name.toLowerCase()));
  const toRestore = crawlers.map(({ name }) => name).filter((name) => restored.has(name.toLowerCase()));
  return [
    ...(loaded ? [] : ['Add the site']),
    ...describeChanges({ ...site, ...(loaded ?? EMPTY), restoredCrawlers }, { ...site, restoredCrawlers: toRestore }),
    ...describeCrawlers(loaded?.crawlers ?? [], crawlers),
  ];
}

/** What synchronization would change, for each site where it would change something. */
export function previewSynchronization({ admin, warehouse, crawlerFile }: Workspace): SiteChanges[] {
  const crawlers = readCrawlerFile(crawlerFile);
  const sites = readAllSites(admin);
  const loaded = warehouse.transaction(() => listSiteIds(warehouse).map((id) => loadSiteRules(warehouse, id)))();
  return [
    ...sites.map((site) => ({
      site: site.name,
      changes: changesTo(
        loaded.find(({ id }) => id === site.id),
        site,
        crawlers,
      ),
    })),
    ...loaded
      .filter(({ id }) => !sites.some((site) => site.id === id))
      .map(({ name }) => ({ site: name, changes: ['Remove the site; its imported data stays'] })),
  ].filter(({ changes }) => changes.length > 0);
}
