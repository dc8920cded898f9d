import { ByteCache, LASTING, COMMON } from '../classify/byteCache.ts';
import type { Classifier } from '../classify/classifier.ts';
import { withoutSession } from '../classify/paths.ts';
import { canonicalHost } from '../classify/topology.ts';
import { HASH, QUESTION_MARK, SLASH } from '../logs/ascii.ts';
import { FIELD, type Hit } from '../logs/hit.ts';
import type { SiteRules } from '../siteRules.ts';

interface Origin {
  domain: string;
  isOwn: boolean;
  stored: number;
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
      return { domain, isOwn: domain === '' || isWithin(domain, own), stored: -1 };
    });
    this.outsidePages = new ByteCache(LASTING / 2, ({ bytes }, start, end) => {
      const url = decoding.value(bytes, start, end);
      const [origin, host] = ORIGIN.exec(url) ?? ['', ''];
      return store(canonicalHost(host) + withoutSession(decoding.percentDecoded(url.slice(origin.length)) || '/'));
    });
  }

  of(hit: Hit): number {
    this.isOutside = false;
    if (!hit.has(FIELD.referrer)) return 0;
    const { bytes } = hit;
    const start = hit.start(FIELD.referrer);
    const end = hit.end(FIELD.referrer);
    let at = findSlash(bytes, start, end);
    if (at + 1 < end && bytes[at] === SLASH && bytes[at + 1] === SLASH) at = findSlash(bytes, at + 2, end);
    const origin = this.origins.get(hit, start, at);
    if (origin.isOwn || this.isHitsHost(hit, origin.domain)) {
      if (origin.stored < 0) origin.stored = this.store(origin.domain);
      return origin.stored;
    }
    this.isOutside = true;
    while (at < end && bytes[at] !== QUESTION_MARK && bytes[at] !== HASH) at++;
    return this.outsidePages.get(hit, start, at);
  }

  private isHitsHost(hit: Hit, domain: string): boolean {
    if (!hit.has(FIELD.host)) return false;
    const host = this.classifier.hosts.of(hit, FIELD.host).text;
    return host === domain || (Math.abs(host.length - domain.length) === 4 && withoutWww(host) === withoutWww(domain));
  }
}

/** Or where the URL's query or fragment starts, if that is sooner. */
const findSlash = (bytes: Buffer, start: number, end: number): number => {
  let at = start;
  while (at < end && bytes[at] !== SLASH && bytes[at] !== QUESTION_MARK && bytes[at] !== HASH) at++;
  return at;
};
