import type { CrawlerRow } from '../../shared/crawlers.ts';
import type { SiteConfig, SitePatch } from '../../shared/site.ts';

export function restoring(site: SiteConfig, crawlers: CrawlerRow[]): SitePatch {
  return { restoredCrawlers: [...new Set([...site.restoredCrawlers, ...crawlers.map(({ name }) => name)])] };
}

function namesOf(crawlers: CrawlerRow[]): Set<string> {
  return new Set(crawlers.map(({ name }) => name.toLowerCase()));
}

export function excludingAgain(site: SiteConfig, crawlers: CrawlerRow[]): SitePatch {
  const names = namesOf(crawlers);
  return { restoredCrawlers: site.restoredCrawlers.filter((name) => !names.has(name.toLowerCase())) };
}

export function removing(site: SiteConfig, crawlers: CrawlerRow[]): SitePatch {
  const names = namesOf(crawlers);
  return {
    exclusions: site.exclusions.filter(
      ({ category, name }) => category !== 'crawler' || !names.has(name.toLowerCase()),
    ),
  };
}
