import { canonicalClient, parseAddress } from './address.ts';
import { checkExclusionName, MAX_EXCLUSION_LENGTH } from './exclusionNames.ts';
import type { Exclusion } from './site.ts';

/** Values as the warehouse stores them: the path and agent decoded, the path without its query. */
export interface ShownValues {
  host?: string | null;
  path?: string | null;
  agent?: string | null;
}

export interface OfferedRule extends Pick<Exclusion, 'category' | 'name'> {
  /** Such as "Its network". */
  label: string;
}

/** What every browser says of itself. */
const COMMON_PRODUCT =
  /^(?:mozilla|applewebkit|khtml|gecko|chrome|chromium|crios|fxios|safari|mobile|version|firefox|edg\w*|opr|opera|presto|trident|msie|samsungbrowser|ubuntu|build)$/i;
const ROBOT_WORD = /bot\b|crawl|spider|monitor|check|probe|scan|fetch|headless/i;
/** A shorter name is likely to be part of other words, so it keeps its "/". */
const SHORTEST_BARE_PRODUCT = 6;

/** Text that matches only itself, cut with a `*` if it is too long for a name. */
function literalPattern(text: string, special = /[%*?\\&\s\p{Cc}\u200b]/u): string {
  const escaped = Array.from(text.toWellFormed(), (character) =>
    special.test(character) ? encodeURIComponent(character).replace('*', '%2A') : character,
  );
  if (escaped.join('').length <= MAX_EXCLUSION_LENGTH) return escaped.join('');
  let length = 0;
  return `${escaped.filter((piece) => (length += piece.length) < MAX_EXCLUSION_LENGTH).join('')}*`;
}

function hostRules(host: string): OfferedRule[] {
  const name = canonicalClient(host);
  const address = parseAddress(name);
  const rule = (label: string, pattern: string): OfferedRule => ({ category: 'host', label, name: pattern });
  if (address !== null) {
    return [rule('This address', name), rule('Its network', `${name}/${typeof address === 'number' ? 24 : 64}`)];
  }
  if (/^-?$|[*?]/.test(name)) return [];
  const domain = /^[^.]+(\..+\..+)$/.exec(name)?.[1];
  return [rule('This host', name), ...(domain ? [rule('Its domain', `*${domain}`)] : [])];
}

function pathRules(path: string): OfferedRule[] {
  const rule = (label: string, text: string): OfferedRule[] =>
    // The expression "/" would take the whole site.
    /^\/*$/.test(text) ? [] : [{ category: 'fileExpression', label, name: literalPattern(text) }];
  const extension = /\.[a-z0-9]*[a-z][a-z0-9]*$/i.exec(path)?.[0];
  return [
    ...rule(path.endsWith('/') ? 'This folder' : 'This path', path),
    ...rule('Its folder', path.replace(/[^/]*\/?$/, '')),
    ...(extension ? [{ category: 'fileType', label: 'Its file type', name: extension } as const] : []),
  ];
}

/** The name in an agent that common browsers do not send. */
export function productOf(agent: string): string | undefined {
  const withoutContacts = agent
    .slice(0, 1024)
    .replace(/\+?(?:https?:\/\/|www\.)[^\s;)]*|[^\s;(@]{1,64}@[^\s;)]+/gi, ';');
  const words = [...withoutContacts.matchAll(/([a-z][\w.-]*)(\/(?=v?\d))?/gi)];
  const own = words.filter(([, name]) => !COMMON_PRODUCT.test(name));
  const word =
    own.find(([, name]) => ROBOT_WORD.test(name) && name.length >= SHORTEST_BARE_PRODUCT) ??
    own.find(({ index, 2: slash }) => slash || index === 0);
  if (!word) return undefined;
  const [withSlash, name, slash] = word;
  if (slash) return name.length < SHORTEST_BARE_PRODUCT ? withSlash : name;
  // "Acme Probe 2.0" is named by all its leading words.
  return word.index === 0 ? /^[a-z][\w.-]*(?: [a-z][\w.-]*)*/i.exec(withoutContacts)![0] : name;
}

function agentRules(agent: string): OfferedRule[] {
  if (/^-?$/.test(agent.trim())) return [];
  const product = productOf(agent);
  const name = literalPattern(product ?? agent, /[%*?\p{Cc}\u200b]/u);
  return [{ category: 'crawler', label: product ? 'This agent' : 'This exact browser', name }];
}

/** The exclusions that an admin may want for these values, the narrowest of each first. */
export function rulesForValue({ host, path, agent }: ShownValues): OfferedRule[] {
  const offered = [...hostRules(host ?? ''), ...pathRules(path ?? ''), ...agentRules(agent ?? '')];
  return offered.flatMap((rule) => {
    const checked = checkExclusionName(rule.category, rule.name, []);
    return 'name' in checked ? [{ ...rule, ...checked }] : [];
  });
}
