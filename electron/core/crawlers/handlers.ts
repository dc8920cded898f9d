import type { crawlerChannels } from '../../../shared/contract/crawlers.ts';
import type { CrawlerRow } from '../../../shared/crawlers.ts';
import { readSite } from '../admin/sites.ts';
import { crawlerMatcher } from '../excludes/crawlers.ts';
import { decodeAgent } from '../excludes/decodeAgent.ts';
import type { Handlers } from '../handler.ts';
import type { SiteRules } from '../siteRules.ts';
import type { Workspace } from '../workspace.ts';
import { readCrawlerFile } from './crawlerFile.ts';
import { crawlerIdentifier } from './identify.ts';

/** The crawler rules as the next synchronization will load them. They have no warehouse keys yet. */
function pendingRules(workspace: Workspace, siteId: number): Pick<SiteRules, 'settings' | 'exclusions' | 'crawlers'> {
  const { settings, exclusions, restoredCrawlers } = readSite(workspace.admin, siteId);
  const restored = new Set(restoredCrawlers.map((name) => name.toLowerCase()));
  return {
    settings,
    exclusions: exclusions.filter(({ category }) => category === 'crawler').map((added) => ({ ...added, id: 0 })),
    crawlers: readCrawlerFile(workspace.crawlerFile).map((entry) => ({
      ...entry,
      id: 0,
      category: 'crawler',
      applicationIds: null,
      restored: restored.has(entry.name.toLowerCase()),
    })),
  };
}

export const crawlerHandlers: Handlers<typeof crawlerChannels> = {
  'crawlers.list'({ siteId }, { workspace }) {
    const { exclusions, crawlers } = pendingRules(workspace, siteId);
    return [
      ...exclusions.map(({ name }): CrawlerRow => {
        return { name, kind: 'Added', pattern: name, description: '', origin: 'added', restored: false };
      }),
      ...crawlers.map(({ name, kind, pattern, description, restored }): CrawlerRow => {
        return { name, kind, pattern, description, origin: 'default', restored };
      }),
    ];
  },

  'crawlers.test'({ siteId, agents }, { workspace }) {
    const site = pendingRules(workspace, siteId);
    const excluding = crawlerMatcher(site);
    const identify = crawlerIdentifier(site.crawlers);
    return agents.map((raw) => {
      const agent = decodeAgent(raw.trim());
      const rule = excluding(agent).at(0);
      return { name: (rule ?? identify(agent)?.entry)?.name ?? null, excluded: rule !== undefined };
    });
  },
};
