import { unescape } from 'node:querystring';
import { formatAddress } from '../../../shared/address.ts';
import type { Cover } from '../../../shared/contract/preview.ts';
import { parseHostPattern, type HostPattern } from '../../../shared/hostPattern.ts';
import type { Scope } from '../../../shared/site.ts';
import { Matchers } from '../classify/classifier.ts';
import type { Rule, SiteRules } from '../siteRules.ts';

// A rule is spelled out as specimens: texts with these two characters for its wildcards. Only a wildcard at least as
// wide can match them, so a rule that the real matchers find for every specimen matches all that the first one does.
const ANY_RUN = '\ue000';
const ANY_LETTER = '\ua66e';

function specimenOf(pattern: string): string {
  return unescape(pattern.replaceAll('*', ANY_RUN).replaceAll('?', ANY_LETTER));
}

export function includesScope(wider: Scope, narrower: Scope): boolean {
  return wider === null || (narrower !== null && narrower.every((id) => wider.includes(id)));
}

function common([first, ...others]: (readonly Rule[])[]): Rule[] {
  return first.filter((rule) => others.every((other) => other.includes(rule)));
}

function rangeOf(name: string): HostPattern['range'] {
  const pattern = parseHostPattern(name);
  return 'problem' in pattern ? undefined : pattern.range;
}

function rangesHolding(matchers: Matchers, ends: string[]): Rule[] {
  return common(ends.map(matchers.host)).filter(({ name }) => rangeOf(name));
}

function widerHosts(matchers: Matchers, name: string): readonly Rule[] {
  const range = rangeOf(name);
  if (!range) return matchers.host(specimenOf(name));
  const [first, last] = [formatAddress(range.first), formatAddress(range.last)];
  if (first === last) return matchers.host(first);
  const octets = first.split('.');
  const shared = last.split('.').findIndex((octet, index) => octet !== octets[index]);
  const specimen = octets.map((octet, index) => (index < shared ? octet : ANY_RUN)).join('.');
  return [...rangesHolding(matchers, [first, last]), ...matchers.host(specimen)];
}

function widerExpressions(matchers: Matchers, name: string): Rule[] {
  const text = specimenOf(name);
  const root = `/${ANY_RUN}`;
  const paths = [text, `${text}${text.endsWith('/') ? '' : '/'}${ANY_RUN}`];
  return common(
    paths.flatMap((path) => [
      matchers.fileExpression(path, '/'),
      name.startsWith('/')
        ? matchers.fileExpression(root + path, root)
        : matchers.fileExpression(`${ANY_RUN}/${path}`, '/'),
    ]),
  );
}

/** The rules that match whatever this one does, itself included, whatever their scope. */
function widerRules(matchers: Matchers, { category, name }: Rule, hasRestored: boolean): readonly Rule[] {
  const spaced = specimenOf(name.replaceAll('+', ' '));
  if (category === 'host') return widerHosts(matchers, name);
  if (category === 'fileExpression') return widerExpressions(matchers, name);
  if (category === 'query') return matchers.query([spaced]);
  // A narrow rule can take a restored crawler that a wide one leaves.
  if (category === 'crawler') return hasRestored ? [] : matchers.crawler(spaced);
  const file = ANY_RUN + name;
  const expressions = common([file, `${file};${ANY_RUN}`].map((path) => matchers.fileExpression(path, '/')));
  return [...matchers.fileType(file), ...expressions];
}

/** Rules that leave this one only hits that few logs hold, and which those are. */
function nearlyWiderRules(matchers: Matchers, { category, name }: Rule): { rules: readonly Rule[]; except: string } {
  if (category === 'fileExpression' && !name.includes(';')) {
    const except = 'folders with such a name, and file names that hold a ";"';
    return { rules: matchers.fileType(specimenOf(name)), except };
  }
  const octets = category === 'host' ? /^((?:\d+\.){1,3})\*(?:\.\*)*$/.exec(name)?.[1].match(/\d+/g) : null;
  const ends = octets ? ['0', '255'].map((end) => [...octets, end, end, end].slice(0, 4).join('.')) : null;
  return { rules: ends ? rangesHolding(matchers, ends) : [], except: 'host names that start with those numbers' };
}

/** For each exclusion, another that makes it needless. It can miss a cover, but claims none that is not so. */
export function coversOf(site: SiteRules): (Cover | null)[] {
  const { exclusions } = site;
  const matchers = new Matchers({
    ...site,
    crawlers: [],
    exclusions: exclusions.filter(({ name }) => ![ANY_RUN, ANY_LETTER].some((mark) => unescape(name).includes(mark))),
  });
  const hasRestored = site.crawlers.some(({ restored }) => restored);
  const applying = (rule: Rule, others: readonly Rule[]): Rule[] =>
    others.filter((other) => other !== rule && includesScope(other.applicationIds, rule.applicationIds));
  const wider = new Map(exclusions.map((rule) => [rule, applying(rule, widerRules(matchers, rule, hasRestored))]));

  // From the last, and never by a rule that is marked already: of equal rules the first stays, so that all the marked
  // ones can be removed together.
  const covered = new Map<Rule, Rule>();
  for (const rule of exclusions.toReversed()) {
    const by = wider.get(rule)!.find((other) => !covered.has(other));
    if (by) covered.set(rule, by);
  }
  return exclusions.map((rule) => {
    let by = covered.get(rule);
    while (by && covered.has(by)) by = covered.get(by);
    if (by) return { category: by.category, name: by.name, except: null };
    const { rules, except } = nearlyWiderRules(matchers, rule);
    const nearly = applying(rule, rules).find((other) => !covered.has(other));
    return nearly ? { category: nearly.category, name: nearly.name, except } : null;
  });
}
