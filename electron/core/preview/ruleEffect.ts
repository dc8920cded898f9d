import { parseAddress } from '../../../shared/address.ts';
import type { ExclusionPreview } from '../../../shared/contract/preview.ts';
import { parseHostPattern } from '../../../shared/hostPattern.ts';
import type { Application } from '../../../shared/site.ts';
import { firstInScope, Matchers } from '../classify/classifier.ts';
import { printable } from '../classify/decoding.ts';
import type { Rule, SiteRules } from '../siteRules.ts';
import { MASK, secretRemover } from '../users/credentials.ts';
import { SUBJECTS, type ValueCounts } from './valueCounts.ts';

const TOP_VALUES = 8;
/** Past this many distinct matches, new ones are counted but cannot make the top. */
const MAX_VALUES_KEPT = 200_000;
const SUBJECT_NAMES = { client: 'client addresses', agent: 'user agents', path: 'paths', query: 'query strings' };

/** Adds up what one exclusion would take, by running the import's own matchers over the counted values. */
export class RuleEffect {
  private readonly site: SiteRules;
  private readonly rule: Rule;
  private readonly matchers: Matchers;
  private readonly withoutSecrets: (query: string) => string;
  private readonly matched = new Map<string, number>();
  private readonly outOfScope = new Set<string>();
  private readonly sums = { linesRead: 0, hits: 0, requests: 0, matches: 0, requestsLost: 0 };
  private readonly seen = { values: 0, addresses: 0, nearMiss: '' };

  constructor(site: SiteRules, rule: Rule) {
    this.site = site;
    this.rule = rule;
    this.withoutSecrets = secretRemover(site.settings.ticketCookies, site.settings.maskedParameters);
    // The default list matters only where a restored crawler can overrule this rule.
    this.matchers = new Matchers({
      ...site,
      settings: { ...site.settings, excludeCrawlers: false },
      exclusions: rule.name ? [rule] : [],
    });
  }

  add(counts: ValueCounts): void {
    const { sums, seen, matched, rule } = this;
    const literal = rule.name.replace(/^[/*.]+|[/*]+$/g, '').toLowerCase();
    sums.linesRead += counts.lines;
    sums.hits += counts.total.hits;
    sums.requests += counts.total.requests;
    for (const [application, byValue] of counts.bySubject[SUBJECTS[rule.category]]) {
      const isInScope = firstInScope([rule], application) !== null;
      for (const [value, { hits, requests }] of byValue) {
        seen.values++;
        const shown = this.match(value, application);
        if (shown === null) {
          if (rule.category === 'host' && parseAddress(value) !== null) seen.addresses++;
          if (
            !seen.nearMiss &&
            rule.category !== 'query' &&
            literal.length > 2 &&
            value.toLowerCase().includes(literal)
          )
            seen.nearMiss = value;
        } else if (!isInScope) {
          this.outOfScope.add(application.name);
        } else {
          sums.matches += hits;
          sums.requestsLost += requests;
          if (matched.size < MAX_VALUES_KEPT || matched.has(shown))
            matched.set(shown, (matched.get(shown) ?? 0) + hits);
        }
      }
    }
  }

  result(logs: Pick<ExclusionPreview, 'files' | 'isEstimate'>): ExclusionPreview {
    const { linesRead, hits, requests, matches, requestsLost } = this.sums;
    const top = [...this.matched].sort(([a, one], [b, other]) => other - one || (a < b ? -1 : 1)).slice(0, TOP_VALUES);
    return {
      ...logs,
      linesRead,
      hits: Math.round(hits),
      requests: Math.round(requests),
      matches: Math.round(matches),
      requestsLost: Math.round(requestsLost),
      top: top.map(([value, count]) => ({ value: this.shown(value), hits: Math.round(count) })),
      whyNoMatch: matches > 0 || logs.files === 0 || this.rule.name === '' ? null : this.whyNoMatch(logs.isEstimate),
    };
  }

  /** What to show for a value that matches, or null. */
  private match(value: string, application: Application): string | null {
    const { matchers } = this;
    const { category } = this.rule;
    if (category === 'query')
      return (JSON.parse(value) as string[]).find((pair) => matchers.query([pair]).length > 0) ?? null;
    const rules =
      category === 'fileExpression' ? matchers.fileExpression(value, application.root) : matchers[category](value);
    return rules.length > 0 ? value : null;
  }

  private shown(value: string): string {
    if (!value.includes('=')) return printable(value);
    // A decoded value may hold "&", and all of it is the secret.
    const [name] = value.split('=', 1);
    const isSecret = this.rule.category === 'query' && this.withoutSecrets(`${name}=x`) !== `${name}=x`;
    return printable(isSecret ? `${name}=${MASK}` : this.withoutSecrets(value));
  }

  private whyNoMatch(isEstimate: boolean): string | null {
    const { rule, seen, site } = this;
    if (rule.applicationIds?.length === 0) return 'No application is selected.';
    if (this.outOfScope.size > 0)
      return `It matches only in ${[...this.outOfScope].join(', ')}, which it does not apply to.`;
    if (this.sums.hits === 0) return "No line of these logs belongs to the site's applications.";
    if (seen.values === 0) return `These logs hold no ${SUBJECT_NAMES[SUBJECTS[rule.category]]}.`;
    if (rule.category === 'host') {
      const pattern = parseHostPattern(rule.name);
      const isName = !('problem' in pattern) && !pattern.range && /[g-z]/i.test(rule.name);
      if (isName && seen.addresses === seen.values) {
        return 'These logs record addresses, not host names, and Winnow looks no names up. Give the address or its range.';
      }
      if (seen.values <= 3 && !site.settings.clientAddressField) {
        return 'Nearly all hits come from one address, as behind a proxy. Set the client address field on the Log Files tab.';
      }
    }
    if (rule.category === 'query' && !/[=*]/.test(rule.name))
      return `It must match a whole name=value pair. Try ${rule.name}=*`;
    if (seen.nearMiss && rule.category === 'crawler') return 'It matches only crawlers that you have restored.';
    if (seen.nearMiss && rule.category === 'fileExpression') {
      return `It must match whole parts of a path, and so misses ${this.shown(seen.nearMiss)}. A * stands for any text.`;
    }
    return isEstimate ? 'Nothing in the sample matches, but something rare may in the whole logs.' : null;
  }
}
