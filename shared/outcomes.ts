/** What can become of a line, in the order in which they are tried. The warehouse stores the position. */
export const OUTCOMES = [
  'malformed',
  'outOfRange',
  'overlap',
  'otherSite',
  'host',
  'crawler',
  'fileType',
  'fileExpression',
  'query',
  'status',
  'method',
  'request',
] as const;

export type Outcome = (typeof OUTCOMES)[number];
export type OutcomeCounts = Record<Outcome, number>;

export const OUTCOME_LABELS: Record<Outcome, string> = {
  malformed: 'Malformed',
  outOfRange: 'Outside the date range',
  overlap: 'Overlap',
  otherSite: 'Other site',
  host: 'Excluded hosts',
  crawler: 'Crawlers',
  fileType: 'File types',
  fileExpression: 'File expressions',
  query: 'Query expressions',
  status: 'Errors and redirects',
  method: 'Other methods',
  request: 'Page requests',
};

/** How a request's user was told apart, best first. The warehouse stores the position. */
export const IDENTIFIED_BY = ['cookie', 'userName', 'ipAndAgent', 'ip'] as const;
export type IdentifiedBy = (typeof IDENTIFIED_BY)[number];

export function zeroCounts<Key extends string>(keys: readonly Key[]): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
}

/** Each key's position in the list. */
export function positions<Key extends string>(keys: readonly Key[]): Record<Key, number> {
  return Object.fromEntries(keys.map((key, position) => [key, position])) as Record<Key, number>;
}
