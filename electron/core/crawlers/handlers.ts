import type { crawlerChannels } from '../../../shared/contract/crawlers.ts';
import type { CrawlerEntry, CrawlerRow } from '../../../shared/crawlers.ts';
import { UserError } from '../../../shared/errors.ts';
import type { SiteConfig } from '../../../shared/site.ts';
import { pendingRules } from '../admin/pendingRules.ts';
import { readSite } from '../admin/sites.ts';
import { crawlerMatcher } from '../excludes/crawlers.ts';
import { decodeAgent } from '../excludes/decodeAgent.ts';
import type { Handlers } from '../handler.ts';
import { loadCrawlers } from '../sync/loadSiteRules.ts';
import { crawlerActivity } from './activity.ts';
import { readCrawlerFile } from './crawlerFile.ts';
import { crawlerIdentifier } from './identify.ts';

function rowsOf({ exclusions, restoredCrawlers }: SiteConfig, entries: CrawlerEntry[]): CrawlerRow[] {
  const restored = new Set(restoredCrawlers.map((name) => name.toLowerCase()));
  return [
    ...exclusions
      .filter(({ category }) => category === 'crawler')
      .map(({ name }): CrawlerRow => {
        return { name, kind: 'Added', pattern: name, description: '', origin: 'added', restored: false };
      }),
    ...entries.map(({ name, kind, pattern, description }): CrawlerRow => {
      return { name, kind, pattern, description, origin: 'default', restored: restored.has(name.toLowerCase()) };
    }),
  ];
}

export const crawlerHandlers: Handlers<typeof crawlerChannels> = {
  'crawlers.list': ({ siteId }, { workspace }) =>
    rowsOf(readSite(workspace.admin, siteId), readCrawlerFile(workspace.crawlerFile)),

  'crawlers.review'({ siteId }, { workspace }) {
    const site = readSite(workspace.admin, siteId);
    try {
      return { crawlers: rowsOf(site, readCrawlerFile(workspace.crawlerFile)), problem: null };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { crawlers: rowsOf(site, loadCrawlers(workspace.warehouse, siteId)), problem: error.message };
    }
  },

  'crawlers.activity': ({ siteId }, { workspace: { warehouse } }) =>
    warehouse.transaction(crawlerActivity)(warehouse, siteId),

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
