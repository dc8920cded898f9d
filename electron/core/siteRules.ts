import type { CrawlerEntry } from '../../shared/crawlers.ts';
import type { Exclusion, SiteConfig } from '../../shared/site.ts';

/** An exclusion with its key in the warehouse's Rule table, which outlives the exclusion. */
export interface Rule extends Exclusion {
  id: number;
}

export interface CrawlerRule extends Rule, CrawlerEntry {
  restored: boolean;
}

/** What the engine knows of a site, as read from the warehouse. Plain data, so that workers can be sent it. */
export interface SiteRules extends Omit<SiteConfig, 'exclusions' | 'restoredCrawlers'> {
  exclusions: Rule[];
  crawlers: CrawlerRule[];
}
