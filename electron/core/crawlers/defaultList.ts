import type { CrawlerEntry } from '../../../shared/crawlers.ts';
import loadPackagedCrawlers from './loadPackagedCrawlers.cjs';
import { CATCH_ALL_PATTERN, regexPattern } from './patterns.ts';

export const OTHER_KIND = 'Other';

/** The package's tags, in the order of the file's sections. */
const KINDS = new Map([
  ['search-engine', 'Search engine'],
  ['ai-crawler', 'AI'],
  ['seo', 'SEO'],
  ['monitoring', 'Monitoring'],
  ['social-preview', 'Link preview'],
  ['advertising', 'Advertising'],
  ['feed-reader', 'Feed reader'],
  ['archiver', 'Archiver'],
  ['academic', 'Academic'],
  ['scanner', 'Security scanner'],
  ['http-library', 'HTTP library'],
  ['browser-automation', 'Browser automation'],
]);

/** For patterns that do not spell the name by which a crawler is known. */
const NAMES = new Map([
  ['yandex\\.com\\/bots', 'YandexBot'],
  ['pinterest\\.com\\/bot', 'Pinterestbot'],
  ['Slurp', 'Yahoo Slurp'],
  ['S[eE][mM]rushBot', 'SemrushBot'],
  ['[cC]laude[bB]ot', 'ClaudeBot'],
  ['[dD]ir[Bb]uster', 'DirBuster'],
  ['Bark[rR]owler', 'Barkrowler'],
  ['BlogTraffic\\/\\d\\.\\d+ Feed-Fetcher', 'BlogTraffic Feed-Fetcher'],
  ['developers\\.google\\.com\\/\\+\\/web\\/snippet', 'Google web snippet'],
  ['https:\\/\\/developers\\.cloudflare\\.com\\/security-center\\/', 'Cloudflare Security Center'],
  ['Code\\/1\\.', 'Visual Studio Code'],
]);

function nameOf(pattern: string): string {
  return (
    NAMES.get(pattern) ??
    pattern
      .replace(/\(\^\| \)|\(\[\^-\]\|\$\)/g, '')
      .replaceAll('[\\s\\S]*', ' ')
      .replace(/\[\w(\w)\]/g, '$1')
      .replace(/(?<!\\)\(([^|)]*)\|[^)]*\)/g, '$1')
      .replace(/\|.*| \\\([^)]*$|[\\^$]/g, '')
      .replace(/^\W+|[/ ;_-]+$|(?<!\(.*)\)$/g, '')
  );
}

function buildDefaultList(): CrawlerEntry[] {
  // Patterns that spell one name are one crawler, so that restoring it frees them all.
  const byName = Map.groupBy(
    loadPackagedCrawlers().map((crawler) => ({ ...crawler, name: nameOf(crawler.pattern) })),
    ({ name }) => name.toLowerCase(),
  );
  const entries = [...byName.values()].map((group) => {
    const { name, tags = [], description = '' } = group[0];
    return {
      name,
      kind: KINDS.get(tags[0]) ?? OTHER_KIND,
      pattern: regexPattern(group.map(({ pattern }) => pattern).join('|')),
      description: description.replace(/\s+/g, ' ').trim(),
    };
  });
  entries.sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  return [
    ...[...KINDS.values(), OTHER_KIND].flatMap((kind) => entries.filter((entry) => entry.kind === kind)),
    {
      name: 'Other automated agents',
      kind: OTHER_KIND,
      pattern: CATCH_ALL_PATTERN,
      description: 'Any agent that looks like a program and that no other entry names',
    },
  ];
}

let list: CrawlerEntry[] | undefined;

/** The crawlers that Winnow ships with, by kind and then by name. */
export function defaultCrawlers(): readonly CrawlerEntry[] {
  return (list ??= buildDefaultList());
}
