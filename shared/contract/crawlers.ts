import { z } from 'zod';
import type { CrawlerRow, CrawlerVerdict } from '../crawlers.ts';
import { ofSite, returning } from './channel.ts';

export const crawlerChannels = {
  'crawlers.list': returning<CrawlerRow[]>()('desk', ofSite),
  'crawlers.test': returning<CrawlerVerdict[]>()('desk', ofSite.extend({ agents: z.array(z.string()) })),
};
