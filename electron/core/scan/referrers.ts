import { ByteCache, COMMON, LASTING } from '../classify/byteCache.ts';
import type { Classifier } from '../classify/classifier.ts';
import { withoutSession } from '../classify/paths.ts';
import { canonicalHost } from '../classify/topology.ts';
import type { Value } from '../classify/value.ts';
import { HASH, QUESTION_MARK, QUOTE, SLASH } from '../logs/ascii.ts';
import { FIELD, type Hit } from '../logs/hit.ts';
import { findByWords } from '../logs/words.ts';
import type { SiteRules } from '../siteRules.ts';

interface Origin {
  domain: string;
  isOwn: boolean;
  stored: number;
  /** The last host that it was compared with, and whether it is that host. */
  host: Value | null;
  isHost: boolean;
}

const ORIGIN = /^(?:[a-z][a-z0-9+.-]*:\/\/)?(?:[^/?#]*@)?([^/?#]*)/i;

function withoutWww(host: string): string {
  return host.replace(/^(www|\*)\./, '');
}

/** The domains that the admin has given as the site's, each with its subdomains. */
export function ownDomains({
  settings,
  applications,
  servers,
}: Pick<SiteRules, 'settings' | 'applications' | 'servers'>): string[] {
  const ofServers = servers.flatMap(({ localDomain, bindings }) => [localDomain, ...bindings.map(({ host }) => host)]);
  const hosts = [...settings.siteDomains, ...applications.map(({ host }) => host), ...ofServers];
  return hosts.map((host) => withoutWww(canonicalHost(host))).filter(Boolean);
}

export function isWithin(domain: string, domains: readonly string[]): boolean {
  return domains.some((name) => `.${domain}`.endsWith(`.${name}`));
}

/** A referrer keeps its domain and, if that is not the site's, its path. The slash tells the two apart. */
export class Referrers {
  /** Of the last hit. */
  isOutside = false;
  private lastDomain = '';
  private readonly classifier: Classifier;
  private readonly store: (text: string) => number;
  private readonly origins: ByteCache<Origin>;
  private readonly outsidePages: ByteCache<number>;

  constructor(site: SiteRules, classifier: Classifier, store: (text: string) => number) {
    const { decoding } = classifier;
    const own = ownDomains(site);
    this.classifier = classifier;
    this.store = store;
    this.origins = new ByteCache(COMMON, ({ bytes }, start, end) => {
      const domain = canonicalHost(ORIGIN.exec(decoding.value(bytes, start, end))?.[1] ?? '');
      return { domain, isOwn: domain === '' || isWithin(domain, own), stored: -1, host: null, isHost: false };
    });
    this.outsidePages = new ByteCache(LASTING, ({ bytes }, start, end) => {
      const url = decoding.value(bytes, start, end);
      const [origin, host] = ORIGIN.exec(url) ?? ['', ''];
      // Most hosts are spelled as their domain is.
      const domain = host === this.lastDomain ? host : canonicalHost(host);
      return store(domain + withoutSession(decoding.percentDecoded(url.slice(origin.length)) || '/'));
    });
  }

  of(hit: Hit): number {
    this.isOutside = false;
    if (!hit.has(FIELD.referrer)) return 0;
    const { bytes, view } = hit;
    let start = hit.start(FIELD.referrer);
    let end = hit.end(FIELD.referrer);
    // The URL is decoded in parts, and no part would have both quotes.
    if (bytes[start] === QUOTE && bytes[end - 1] === QUOTE && end - start > 1) {
      start++;
      end--;
    }
    const origin = this.origins.get(hit, start, originEnd(view, start, end));
    if (origin.isOwn || this.isHitsHost(hit, origin)) {
      if (origin.stored < 0) origin.stored = this.store(origin.domain);
      return origin.stored;
    }
    this.isOutside = true;
    this.lastDomain = origin.domain;
    const pathEnd = findByWords(view, HASH, start, findByWords(view, QUESTION_MARK, start, end));
    return this.outsidePages.get(hit, start, pathEnd);
  }

  private isHitsHost(hit: Hit, origin: Origin): boolean {
    if (!hit.has(FIELD.host)) return false;
    const host = this.classifier.hosts.of(hit, FIELD.host);
    if (host !== origin.host) {
      const { domain } = origin;
      origin.host = host;
      origin.isHost =
        host.text === domain ||
        (Math.abs(host.text.length - domain.length) === 4 && withoutWww(host.text) === withoutWww(domain));
    }
    return origin.isHost;
  }
}

/** In a URL without a path, it can be later. */
const originEnd = (view: DataView, start: number, end: number): number => {
  const slash = findByWords(view, SLASH, start, end);
  return slash + 1 < end && view.getUint8(slash + 1) === SLASH ? findByWords(view, SLASH, slash + 2, end) : slash;
};
