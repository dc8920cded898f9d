import type { SitePatch } from '../../../shared/site.ts';
import { readCrawlerFile } from '../crawlers/crawlerFile.ts';
import type { SiteRules } from '../siteRules.ts';
import type { Workspace } from '../workspace.ts';
import { readSite } from './sites.ts';

/** A site's rules as the next synchronization will load them, with any unsaved edits. They have no keys yet. */
export function pendingRules(
  workspace: Workspace,
  siteId: number,
  draft: Pick<SitePatch, 'settings' | 'exclusions'> = {},
): SiteRules {
  const { restoredCrawlers, ...site } = readSite(workspace.admin, siteId);
  const restored = new Set(restoredCrawlers.map((name) => name.toLowerCase()));
  return {
    ...site,
    settings: { ...site.settings, ...draft.settings },
    exclusions: (draft.exclusions ?? site.exclusions).map((exclusion) => ({ ...exclusion, id: 0 })),
    crawlers: readCrawlerFile(workspace.crawlerFile).map((entry) => ({
      ...entry,
      id: 0,
      category: 'crawler',
      applicationIds: null,
      restored: restored.has(entry.name.toLowerCase()),
    })),
  };
}
