import { unescape } from 'node:querystring';

export const MASK = '***';
/** Session cookies that servers also put into URLs. */
const SESSION_PARAMETERS = ['jsessionid', 'phpsessid'];

export interface Cookie {
  name: string;
  value: string;
}

function anyOf(names: readonly string[]): string {
  return names.map((name) => RegExp.escape(name)).join('|') || '(?!)';
}

function finder(names: readonly string[], before: string, after: string): (text: string) => Cookie[] {
  // The name comes first and what is before it is checked after, since a search for plain text skips ahead.
  const patterns = names.map(RegExp.escape).map((name) => new RegExp(`${name}=(?<=${before}${name}=)${after}`, 'i'));
  return (text) => {
    const found: Cookie[] = [];
    for (let index = 0; index < names.length; index++) {
      const value = patterns[index].exec(text)?.[1];
      if (value) found.push({ name: names[index], value: value.includes('%') ? unescape(value) : value });
    }
    return found;
  };
}

/** Gives the named cookies that a cookie field holds, URL-decoded and in the order of the names. */
export function cookieFinder(names: readonly string[]): (cookies: string) => Cookie[] {
  return finder(names, '(?:^|;)(?:[ +]|%20){0,8}', '"?([^;"]*)');
}

/** The same for a query's parameters. */
export function parameterFinder(names: readonly string[]): (query: string) => Cookie[] {
  return finder(names, '(?:^|&)', '([^&]*)');
}

/** Makes a query or path fit to store: tickets are cut out and secrets masked, also inside a URL that it carries. */
export function secretRemover(tickets: readonly string[], masked: readonly string[]): (query: string) => string {
  const secrets = anyOf([...tickets, ...masked, ...SESSION_PARAMETERS]);
  const mayHoldSecret = new RegExp(`(?:${secrets})=|%`, 'i');
  const isTicket = new RegExp(`^(?:${anyOf(tickets)})$`, 'i');
  const isSecret = new RegExp(`^(?:amp;)?(?:${secrets})$`, 'i');
  const separator = '[?;#]|%(?:25)?(?:3F|26|3B|23)';
  const inner = new RegExp(`((?:^|=|${separator})(?:${secrets})(?:=|%(?:25)?3D)).*`, 'is');

  return (query) => {
    if (!mayHoldSecret.test(query)) return query;
    return query
      .split('&')
      .flatMap((pair) => {
        const equals = pair.indexOf('=');
        const name = equals < 0 ? '' : unescape(pair.slice(0, equals));
        if (isTicket.test(name)) return [];
        return isSecret.test(name) ? `${pair.slice(0, equals)}=${MASK}` : pair.replace(inner, `$1${MASK}`);
      })
      .join('&');
  };
}
