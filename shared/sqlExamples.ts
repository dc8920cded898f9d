export const SQL_EXAMPLES: Record<string, string> = {
  'Top pages': `SELECT Path, count(*) AS Requests,
  count(DISTINCT UserKey) AS Users
FROM RequestLog
GROUP BY Path
ORDER BY Requests DESC
LIMIT 100`,
  'Visits and users by day': `SELECT date(FirstTimeStamp) AS Day, count(*) AS Visits,
  count(DISTINCT UserKey) AS Users
FROM VisitInfo
GROUP BY Day
ORDER BY Day`,
  'Entry pages that people leave at once': `SELECT EntryPath, count(*) AS Visits,
  round(100.0 * avg(CountOfRequest = 1), 1) AS PercentLeaving
FROM VisitInfo
GROUP BY EntryPath
ORDER BY Visits DESC
LIMIT 100`,
  'The longest visit, page by page': `SELECT Time, Path, Query, Status
FROM RequestLog
WHERE (UserKey, VisitNum) = (
  SELECT UserKey, VisitNum FROM VisitInfo
  ORDER BY CountOfRequest DESC LIMIT 1)
ORDER BY Time`,
  'Busiest client addresses': `SELECT ClientHost, count(*) AS Requests,
  count(DISTINCT UserAgent) AS Agents
FROM RequestLog
GROUP BY ClientHost
ORDER BY Requests DESC
LIMIT 100`,
  'Hits that each rule took': `SELECT Outcome, Rule, sum(HitsCount) AS Hits,
  sum(TotalBytesSent) AS BytesSent
FROM HitsByOutcome
WHERE Rule IS NOT NULL
GROUP BY Outcome, Rule
ORDER BY Hits DESC`,
  'Busiest hours': `SELECT DTimestamp, SiteName, HitsCount, TotalBytesSent
FROM HitsByHour
ORDER BY HitsCount DESC
LIMIT 24`,
  'Recent tasks': `SELECT StartTime, Task, Status, Description, Message
FROM TaskHistory
ORDER BY TaskID DESC
LIMIT 50`,
};
