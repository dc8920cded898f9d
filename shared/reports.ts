/** `by` lists a report's variants; the first is the default. */
export const REPORTS = {
  'summary-hit-counts': { title: 'Summary Hit Counts', group: 'Traffic', by: ['day', 'hour', 'week', 'month'] },
  bandwidth: { title: 'Bandwidth Data', group: 'Traffic', by: ['day', 'hour', 'week', 'month'] },
  usage: { title: 'Usage trends', group: 'Traffic', by: ['day', 'hour', 'week', 'month', 'weekday-hour'] },
  pages: { title: 'Top pages', group: 'Content', by: [] },
  directories: { title: 'Directories', group: 'Content', by: [] },
  'entry-pages': { title: 'Entry pages', group: 'Content', by: [] },
  'exit-pages': { title: 'Exit pages', group: 'Content', by: [] },
  paths: { title: 'Paths through the site', group: 'Content', by: [] },
  'query-strings': { title: 'Query strings', group: 'Content', by: ['single', 'multiple'] },
  referrers: { title: 'Referring domains', group: 'Audience', by: [] },
  browsers: { title: 'Browsers', group: 'Audience', by: [] },
  systems: { title: 'Systems', group: 'Audience', by: [] },
  devices: { title: 'Devices', group: 'Audience', by: [] },
  hosts: { title: 'Client addresses', group: 'Audience', by: [] },
  agents: { title: 'User agents', group: 'Audience', by: [] },
  'visit-length': { title: 'Visits by length', group: 'Visits', by: [] },
  'visit-depth': { title: 'Visits by depth', group: 'Visits', by: [] },
  'new-and-returning': { title: 'New and returning users', group: 'Visits', by: ['day', 'week', 'month'] },
  'visits-by-user': { title: 'Visits by User', group: 'Visits', by: [] },
  'buyer-visits': { title: 'Buyer Visits', group: 'Visits', by: [] },
  crawlers: { title: 'Crawlers', group: 'Server', by: [] },
  status: { title: 'Hits by HTTP status', group: 'Server', by: [] },
  'failing-urls': { title: 'Top failing URLs', group: 'Server', by: [] },
  'slowest-pages': { title: 'Slowest pages', group: 'Server', by: [] },
} as const satisfies Record<string, { title: string; group: string; by: readonly string[] }>;

export type ReportName = keyof typeof REPORTS;
export const REPORT_NAMES = Object.keys(REPORTS) as ReportName[];

/** Null is "not logged", which is never shown as 0. */
export type Cell = string | number | null;

export interface ReportColumn {
  /** The key in a row, and in JSON. */
  key: string;
  label: string;
  /** A percent runs from 0 to 100. Dates and times are text, in the site's zone. */
  type: 'text' | 'count' | 'bytes' | 'seconds' | 'milliseconds' | 'percent' | 'money' | 'decimal';
  /** What the text is, where it can be excluded. */
  holds?: 'path' | 'host' | 'agent';
}

/** Names columns by their keys. */
export type Chart =
  | { kind: 'trend'; x: string; series: string[]; stacked: boolean }
  | { kind: 'bars'; labels: string[]; value: string }
  | { kind: 'heatMap'; x: string; y: string; value: string };

export interface Report {
  name: ReportName;
  title: string;
  /** The site, application, period and zone, in words. */
  subtitle: string;
  columns: ReportColumn[];
  rows: Record<string, Cell>[];
  /** How many rows there are without the limit. */
  rowCount: number;
  /** Over the whole period and all rows, with each user counted once. Only for the columns that have a total. */
  totals: Record<string, Cell>;
  /** For each row, what 'reports.visits' takes to list its visits; null where it has none. */
  drillKeys: (string | null)[];
  chart: Chart;
  /** What it counts, and why it is empty if it is. */
  notes: string[];
}

export interface VisitSummary {
  visitNum: number;
  /** Seconds since 1970, UTC. */
  time: number;
  duration: number;
  requests: number;
  entryPath: string;
  exitPath: string;
  userKey: number;
  registeredId: string | null;
  client: string | null;
  agent: string | null;
  referrer: string | null;
}

export interface VisitRequest {
  time: number;
  application: string;
  method: string | null;
  path: string;
  query: string | null;
  status: number | null;
  bytesSent: number | null;
  client: string | null;
  referrer: string | null;
}
