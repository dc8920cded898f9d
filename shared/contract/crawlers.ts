import { z } from 'zod';
import type { CrawlerRow, CrawlerVerdict, SiteCrawlerActivity } from '../crawlers.ts';
import { ofSite, returning } from './channel.ts';

export const crawlerChannels = {
  'crawlers.list': returning<CrawlerRow[]>()('desk', ofSite),
  /** While Crawler.ini has a problem, the default list is the one that was last synchronized. */
  'crawlers.review': returning<{ crawlers: CrawlerRow[]; problem: string | null }>()('desk', ofSite),
  'crawlers.activity': returning<SiteCrawlerActivity | null>()('query', ofSite),
  'crawlers.test': returning<CrawlerVerdict[]>()('desk', ofSite.extend({ agents: z.array(z.string()) })),
};
