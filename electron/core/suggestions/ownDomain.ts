import { count } from '../../../shared/names.ts';
import { pageOf } from '../classify/paths.ts';
import { ownDomains } from '../scan/referrers.ts';
import { remembering } from './recentRequests.ts';
import { groupedBy, type Detector } from './traffic.ts';

/** A search engine refers from "/" and "/search", which a site can have too. */
const MIN_PAGES = 3;
/** An outside referrer is stored with its path. */
const OUTSIDE_PAGE = /^(?:www\.)?([a-z0-9-]+(?:\.[a-z0-9-]+)*)(\/.*)$/;

/** A domain whose referring pages are this site's pages is this site. */
export const ownDomain: Detector = ({ site, all }) => {
  const known = ownDomains(site);
  const indexFiles = site.settings.indexFiles.map((name) => name.toLowerCase());
  const pages = new Set([...groupedBy(all, 'path').keys()].map((path) => path.toLowerCase()));
  const isOwnPage = remembering((path: string) =>
    site.applications.some((application) => pages.has(pageOf(path.toLowerCase(), application, indexFiles))),
  );
  const referrals = [...groupedBy(all, 'referrer')].flatMap(([referrer, { length }]) => {
    const [, domain, path] = OUTSIDE_PAGE.exec(referrer) ?? [];
    return domain ? [{ domain, path, requests: length }] : [];
  });
  const sum = (some: typeof referrals): number => some.reduce((total, { requests }) => total + requests, 0);

  return [...Map.groupBy(referrals, ({ domain }) => domain)].flatMap(([domain, ofDomain]) => {
    if (known.some((name) => `.${domain}`.endsWith(`.${name}`))) return [];
    const inner = ofDomain.filter(({ path }) => path !== '/');
    const own = inner.filter(({ path }) => isOwnPage(path)).sort((a, b) => b.requests - a.requests);
    const ownPages = new Set(own.map(({ path }) => path)).size;
    if (ownPages < MIN_PAGES || sum(own) < sum(inner) * 0.75 || sum(own) < sum(ofDomain) / 10) return [];
    return {
      id: `domain:${domain}`,
      title: `Treat ${domain} as this site's own domain`,
      evidence: `${count(sum(ofDomain), 'request')} count as referred from outside by it, yet ${count(ownPages, 'referring page')} are this site's, such as ${own[0].path}.`,
      requests: sum(ofDomain),
      change: { siteDomain: domain },
    };
  });
};
