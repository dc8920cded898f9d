import type { ReportName } from '../shared/reports.ts';

export const SHOWN_ROWS = 500;

const TOP = `GROUP BY ALL ORDER BY n DESC LIMIT ${SHOWN_ROWS}`;
const OF_REQUESTS = 'count(*) n, count(DISTINCT visit), count(DISTINCT person)';
const ALL_USERS = 'SELECT count(*), count(DISTINCT person) FROM r';

const ofVisits = (labels: string): string => `SELECT ${labels}, count(*) n, count(DISTINCT person) FROM v ${TOP}`;
const ofHits = (labels: string, where = 'true'): string =>
  `SELECT ${labels}, sum(hits) n, sum(sent) FROM h WHERE ${where} ${TOP}`;

/** DuckDB's answer to a report, from the tables of sql/reports.sql. Agents are parsed only roughly, which favours it. */
export function duckDbQuery(name: ReportName, by = 'day'): string {
  const step = by === 'weekday-hour' ? 'dayofweek(at_time) * 24 + hour(at_time)' : `date_trunc('${by}', at_time)`;
  const traffic = `SELECT ${step}, is_request, sum(hits), sum(sent) FROM h GROUP BY ALL; SELECT ${step}, count(*) FROM v GROUP BY ALL`;
  const usage = `${traffic}; SELECT ${step}, count(DISTINCT person) FROM r GROUP BY ALL; ${ALL_USERS}`;
  const parameter = `regexp_extract(query, '(?:^|&)${by === 'multiple' ? 'page' : 'q'}=([^&]*)', 1)`;
  const queries: Record<ReportName, string> = {
    'summary-hit-counts': traffic,
    bandwidth: traffic,
    usage,
    pages: `SELECT path, ${OF_REQUESTS} FROM r ${TOP}; ${ALL_USERS}`,
    directories: `SELECT parse_dirpath(path), ${OF_REQUESTS} FROM r ${TOP}; ${ALL_USERS}`,
    'entry-pages': ofVisits('entry'),
    'exit-pages': ofVisits('exit'),
    paths: `SELECT entry, second_page, third_page, count(*) n, count(DISTINCT person) FROM v WHERE depth > 1 ${TOP}`,
    'query-strings': `SELECT ${parameter} AS found, count(*) n, count(DISTINCT person) FROM r WHERE query <> '-' AND found <> '' ${TOP}`,
    referrers: ofVisits(`split_part(referrer, '/', 3)`),
    browsers: ofVisits(`regexp_extract(agent, 'Firefox|Chrome|Safari')`),
    systems: ofVisits(`regexp_extract(agent, 'Windows|iPhone|Macintosh|Android|X11')`),
    devices: ofVisits(`contains(agent, 'Mobile')`),
    hosts: `SELECT client, ${OF_REQUESTS} FROM r ${TOP}; ${ALL_USERS}`,
    agents: `SELECT agent, ${OF_REQUESTS} FROM r ${TOP}; ${ALL_USERS}`,
    'visit-length': ofVisits('ceil(ln(seconds + 1))'),
    'visit-depth': ofVisits('least(depth, 9)'),
    'new-and-returning': `${usage}; SELECT ${step}, count(*) FROM (SELECT min(at_time) AS at_time FROM v GROUP BY person) GROUP BY ALL`,
    'visits-by-user': `SELECT ticket, count(*) n FROM v WHERE ticket IS NOT NULL ${TOP}`,
    'buyer-visits': ofVisits('ticket IS NULL'),
    crawlers: ofHits('crawler', `crawler <> ''`),
    status: ofHits('status'),
    'failing-urls': ofHits('failing, status', 'status >= 400'),
    'slowest-pages': `SELECT path, avg(milliseconds) n, max(milliseconds), count(*), count(DISTINCT visit) FROM r
      GROUP BY path HAVING count(*) >= 5 ORDER BY n DESC LIMIT ${SHOWN_ROWS}`,
  };
  return queries[name];
}
