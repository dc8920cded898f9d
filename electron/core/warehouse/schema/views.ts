import { IDENTIFIED_BY, OUTCOMES } from '../../../../shared/outcomes.ts';
import { IDENTIFIED_BY_BITS } from '../factTables.ts';
import { ALL_REQUESTS } from './requestRows.ts';

function nameAt(position: string, names: readonly string[]): string {
  return `CASE ${position} ${names.map((name, index) => `WHEN ${index} THEN '${name}'`).join(' ')} END`;
}

const text = (dictionary: string, key: string): string => `(SELECT Value FROM ${dictionary} WHERE ID = f.${key})`;
const time = (seconds: string): string => `datetime(${seconds}, 'unixepoch')`;
const IDENTIFIED = nameAt(`f.Flags & ${IDENTIFIED_BY_BITS}`, IDENTIFIED_BY);
const SITE_NAME = '(SELECT SiteName FROM SiteURL JOIN Site USING (SiteID) WHERE SiteURLID = f.Application)';
const APPLICATION = '(SELECT Name FROM SiteURL WHERE SiteURLID = f.Application)';

/** The request's visit is its user's last to start by then. */
const VISIT = '(SELECT ID FROM Visit v WHERE v.User = f.User AND v.Time <= f.Time ORDER BY v.Time DESC LIMIT 1)';

// The Parquet export picks its own rows for these two.
export const requestLog = (requests: string): string => `SELECT
  ${SITE_NAME} AS SiteName,
  ${APPLICATION} AS Application,
  ${time('f.Time')} AS Time,
  ${text('Method', 'Method')} AS Method,
  ${text('Path', 'Path')} AS Path,
  f.Query AS Query,
  nullif(f.Status, 0) AS Status,
  nullif(f.Sent, -1) AS BytesSent,
  f.Client AS ClientHost,
  ${text('Agent', 'Agent')} AS UserAgent,
  ${text('Referrer', 'Referrer')} AS Referrer,
  f.User AS UserKey,
  ${IDENTIFIED} AS IdentifiedBy,
  ${VISIT} AS VisitNum
FROM ${requests} f`;

export const VISIT_INFO = `SELECT
  f.ID AS VisitNum,
  f.User AS UserKey,
  ${text('Term', 'Registered')} AS RegisteredUserID,
  ${time('f.Time')} AS FirstTimeStamp,
  f.Last - f.Time AS Duration,
  f.Requests AS CountOfRequest,
  ${text('Path', 'Entry')} AS EntryPath,
  ${text('Path', 'Exit')} AS ExitPath,
  ${SITE_NAME} AS SiteName
FROM Visit f`;

/** Subqueries rather than joins, so that a query pays only for the columns that it uses. */
export const VIEW_SCHEMA = `
CREATE VIEW RequestLog AS ${requestLog(ALL_REQUESTS)};

CREATE VIEW LogUser AS SELECT
  f.User AS UserKey,
  ${IDENTIFIED} AS IdentifiedBy,
  ${SITE_NAME} AS SiteName,
  count(*) AS VisitCount
FROM Visit f GROUP BY f.User;

CREATE VIEW VisitInfo AS ${VISIT_INFO};

CREATE VIEW HitsByHour AS SELECT
  ${time('f.Time - f.Time % 3600')} AS DTimestamp,
  sum(f.Hits) AS HitsCount,
  sum(f.Sent) AS TotalBytesSent,
  sum(f.Received) AS TotalBytesReceived,
  Site.SiteName AS SiteName
FROM HitTotal f JOIN SiteURL ON SiteURLID = f.Application JOIN Site USING (SiteID)
GROUP BY f.Time / 3600, Site.SiteID;

CREATE VIEW HitsByOutcome AS SELECT
  ${SITE_NAME} AS SiteName,
  ${APPLICATION} AS Application,
  ${time('f.Time')} AS QuarterHour,
  ${nameAt('f.Outcome', OUTCOMES)} AS Outcome,
  nullif(f.Status, 0) AS Status,
  (SELECT Name FROM Rule WHERE RuleID = f.Rule) AS Rule,
  sum(f.Hits) AS HitsCount,
  sum(f.Sent) AS TotalBytesSent
FROM HitTotal f GROUP BY f.Time, f.Application, f.Outcome, f.Status, f.Rule;

CREATE VIEW QueryStringValue AS SELECT
  ${SITE_NAME} AS SiteName,
  ${APPLICATION} AS Application,
  ${time('f.Time')} AS Time,
  ${text('Term', 'Name')} AS Name,
  ${text('Term', 'Value')} AS Value,
  f.User AS UserKey,
  ${VISIT} AS VisitNum
FROM Parameter f;`;
