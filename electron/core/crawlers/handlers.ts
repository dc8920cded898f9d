import type { crawlerChannels } from '../../../shared/contract/crawlers.ts';
import type { CrawlerRow } from '../../../shared/crawlers.ts';
import { pendingRules } from '../admin/pendingRules.ts';
import { crawlerMatcher } from '../excludes/crawlers.ts';
import { decodeAgent } from '../excludes/decodeAgent.ts';
import type { Handlers } from '../handler.ts';
import { crawlerIdentifier } from './identify.ts';

export const crawlerHandlers: Handlers<typeof crawlerChannels> = {
  'crawlers.list'({ siteId }, { workspace }) {
    const { exclusions, crawlers } = pendingRules(workspace, siteId);
    return [
      ...exclusions
        .filter(({ category }) => category === 'crawler')
        .map(({ name }): CrawlerRow => {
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
