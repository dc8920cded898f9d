// An entry's pattern is a shipped regular expression if it starts with "/", and wildcard text otherwise.

/** The pattern of "Other automated agents", which stands for the rules of the isbot package. */
export const CATCH_ALL_PATTERN = '/any other automated agent/';

export function regexPattern(source: string): string {
  return `/${source}/`;
}

/** Text is found anywhere in an agent, so a leading star changes nothing but keeps it from being read as a regex. */
export function wildcardPattern(text: string): string {
  return text.startsWith('/') ? `*${text}` : text;
}

export function regexSourceOf(pattern: string): string | undefined {
  return pattern.startsWith('/') ? pattern.slice(1, -1) : undefined;
}
