import { count } from '../../../shared/names.ts';
import { crawlerIdentifier } from '../crawlers/identify.ts';
import { distinct, groupedBy, type Detector } from './traffic.ts';
import type { SeenRequest } from './recentRequests.ts';
import { suggestExclusion } from './wording.ts';

const MIN_READS = 2;
/** Each costs a pass over the agents. */
const MAX_NAMES = 50;

/** What browsers, their platforms and apps with a browser inside put before a version. */
const BROWSER_WORDS = `mozilla applewebkit khtml gecko chrome chromium crios mobile safari version firefox fxios focus
  edge edga edgios opera opios presto trident msie windows macintosh linux ubuntu fedora debian android iphone ipad build
  samsungbrowser yabrowser yowser ucbrowser miuibrowser xiaomi huaweibrowser heytapbrowser vivobrowser mqqbrowser vivaldi
  brave whale silk duckduckgo ecosia seamonkey palemoon goanna waterfox librewolf konqueror epiphany falkon qtwebengine
  electron lynx elinks libwww-fm ssl-mm openssl gnutls fban fbav fbios fb_iab fbbv fbdv fbmd fbsn fbsv fbss fbid fblc fbop
  fbrv iabmv instagram snapchat pinterest line micromessenger nettype language dalvik cfnetwork darwin`;

const PRODUCT = /(?<![\w./-])[a-z][\w.-]{3,40}(?=\/v?\d)/gi;

/** The product in an agent that no browser is known to name. A rule is found anywhere, so part of a word counts. */
function ownName(agent: string): string | undefined {
  return agent.match(PRODUCT)?.find((name) => !BROWSER_WORDS.includes(name.toLowerCase()));
}

const readsRobots = ({ path }: SeenRequest): boolean => path.toLowerCase() === '/robots.txt';

export const robotsReaders: Detector = (traffic) => {
  const readers = [...groupedBy(traffic.remaining.filter(readsRobots), 'agent').keys()];
  if (readers.length === 0) return [];
  // A listed crawler that is imported was restored, or switched off, on purpose.
  const identify = crawlerIdentifier(traffic.site.crawlers);
  const names = new Set(readers.flatMap((agent) => (identify(agent) ? [] : (ownName(agent) ?? []))));
  const byAgent = [...groupedBy(traffic.remaining, 'agent')].map(([agent, all]) => [agent.toLowerCase(), all] as const);

  return [...names].slice(0, MAX_NAMES).flatMap((name) => {
    const sought = name.toLowerCase();
    const taken = byAgent.flatMap(([agent, requests]) => (agent.includes(sought) ? requests : []));
    const reads = taken.filter(readsRobots);
    // Of the people with a rare browser, few ever look at robots.txt.
    if (reads.length < MIN_READS || distinct(reads, 'client') < distinct(taken, 'client') / 2) return [];
    return suggestExclusion(traffic, {
      detector: 'robots',
      category: 'crawler',
      name,
      requests: taken.length,
      evidence: `It is on no list, made ${count(taken.length, 'request')} and read robots.txt ${count(reads.length, 'time')}, as ${reads[0].agent}`,
    });
  });
};
