/** An entry of Crawler.ini. */
export interface CrawlerEntry {
  name: string;
  /** The section that it stands in, such as "Search engine". */
  kind: string;
  pattern: string;
  description: string;
}

/** A row of the Crawlers page: an entry of the default list, or a crawler exclusion that the admin added. */
export interface CrawlerRow extends CrawlerEntry {
  origin: 'default' | 'added';
  restored: boolean;
}

export interface CrawlerVerdict {
  /** The entry that the agent matches, restored or not. */
  name: string | null;
  excluded: boolean;
}
