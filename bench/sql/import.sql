-- Winnow's job on the view "line": exclusions, hourly totals, users and visits, all stored.
-- The exclusions are only as wide as the generated traffic needs, which favours DuckDB.
CREATE TEMP TABLE classified AS
SELECT *,
  status IN (200, 304) AND method IN ('GET', 'POST')
    AND NOT starts_with(client, '10.1.')
    AND NOT regexp_matches(path, '\.(css|gif|jpg|js|png|svg|webp|woff2)$', 'i')
    AND NOT regexp_matches(agent, 'bot|python', 'i') AS is_request
FROM line;

CREATE TABLE hits_by_hour AS
SELECT date_trunc('hour', at_time) AS hour, count(*) AS hits, sum(bytes_sent) AS bytes_sent
FROM classified GROUP BY hour;

CREATE TABLE requests AS
WITH identified AS (
  SELECT * EXCLUDE (is_request), coalesce(ticket, lower(user_name), client || agent) AS visitor
  FROM classified WHERE is_request
), spaced AS (
  SELECT *, lag(at_time) OVER (PARTITION BY visitor ORDER BY at_time) AS previous FROM identified
)
SELECT * EXCLUDE (previous),
  sum((previous IS NULL OR at_time > previous + INTERVAL 30 MINUTE)::INTEGER)
    OVER (PARTITION BY visitor ORDER BY at_time) AS visit_number
FROM spaced;

CREATE TABLE visits AS
SELECT visitor, visit_number, count(*) AS requests, min(at_time) AS first_time, max(at_time) AS last_time,
  min_by(path, at_time) AS entry_path, max_by(path, at_time) AS exit_path
FROM requests GROUP BY visitor, visit_number;

SELECT coalesce(sum(requests), 0)::INTEGER AS requests, count(*) AS visits, count(DISTINCT visitor) AS users FROM visits;
