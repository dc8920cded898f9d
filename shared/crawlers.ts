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

/** The hits that were excluded as one crawler's. */
export interface CrawlerActivity {
  name: string;
  hits: number;
  /** Null if none of the hits had its bytes logged. */
  bytes: number | null;
  hitsWithoutBytes: number;
  /** The start of the quarter hour. */
  lastSeen: number;
  /** Hits in equal steps over the site's imported time. */
  trend: number[];
  /** The commonest few. */
  agents: { agent: string; hits: number }[];
}

export interface SiteCrawlerActivity {
  firstTime: number;
  lastTime: number;
  crawlers: CrawlerActivity[];
}

export interface ReviewedCrawler extends CrawlerRow {
  state: 'Excluded' | 'Restored' | 'Imported';
  /** Null where none are counted: before any import, and for a crawler whose hits are imported. */
  hits: number | null;
  activity: CrawlerActivity | null;
}

export function withActivity(
  rows: CrawlerRow[],
  site: SiteCrawlerActivity | null,
  excludeCrawlers: boolean,
): ReviewedCrawler[] {
  const byName = new Map(site?.crawlers.map((activity) => [activity.name.toLowerCase(), activity]));
  return rows.map((row) => {
    const state = row.restored ? 'Restored' : row.origin === 'added' || excludeCrawlers ? 'Excluded' : 'Imported';
    const activity = byName.get(row.name.toLowerCase()) ?? null;
    return { ...row, state, activity, hits: activity?.hits ?? (site && state === 'Excluded' ? 0 : null) };
  });
}
