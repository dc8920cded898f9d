import type { CrawlerEntry } from '../../../shared/crawlers.ts';
import { ALSO_AI, NARROWED, REDESCRIBED } from './corrections.ts';
import loadPackagedCrawlers from './loadPackagedCrawlers.cjs';
import { CATCH_ALL_PATTERN, regexPattern } from './patterns.ts';

export const OTHER_KIND = 'Other';
const WEBHOOK = 'webhook';

/**
 * A checksum of the list, kept true by a test. Crawler.ini records it, so an up-to-date file is known without building
 * the list, and a new pattern makes the warehouse stale.
 */
export const DEFAULT_LIST_EDITION = 'x438ar';

/** The package's tags and one more, in the order of the file's sections. */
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
  [WEBHOOK, 'Webhook'],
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

function tagOf(name: string, tags: string[], description: string): string {
  if (tags.includes('ai-crawler') || ALSO_AI.has(name)) return 'ai-crawler';
  // The package has no tag for services that call a site back, and files them under SEO.
  return tags[0] === 'seo' && /webhook|callback|payment/i.test(`${name} ${description}`) ? WEBHOOK : tags[0];
}

function buildDefaultList(): CrawlerEntry[] {
  // Patterns that spell one name are one crawler, so that restoring it frees them all.
  const byName = Map.groupBy(
    loadPackagedCrawlers()
      .filter(({ pattern }) => NARROWED.get(pattern) !== null)
      .map((crawler) => ({ ...crawler, name: nameOf(crawler.pattern) })),
    ({ name }) => name.toLowerCase(),
  );
  const entries = [...byName.keys()].sort().map((key) => {
    const group = byName.get(key)!;
    const { name } = group[0];
    const { tags = [], description = '' } = REDESCRIBED.get(name) ?? group[0];
    return {
      name,
      kind: KINDS.get(tagOf(name, tags, description)) ?? OTHER_KIND,
      pattern: regexPattern(group.map(({ pattern }) => NARROWED.get(pattern) ?? pattern).join('|')),
      // ASCII, so that the file is the same when Notepad saves it as ANSI.
      description: description.replace(/\s+/g, ' ').replaceAll('—', '-').trim(),
    };
  });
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
