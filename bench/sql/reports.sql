-- After import.sql: what the reports need, with users and visits as numbers, as Winnow has them.
CREATE TABLE r AS
SELECT at_time, path, query, client, agent, referrer, milliseconds, ticket, hash(visitor) AS person, hash(visitor, visit_number) AS visit
FROM requests ORDER BY at_time;

CREATE TABLE v AS
SELECT any_value(person) AS person, any_value(ticket) AS ticket, min(at_time) AS at_time, count(*) AS depth,
  date_diff('second', min(at_time), max(at_time)) AS seconds, min_by(path, at_time) AS entry, max_by(path, at_time) AS exit,
  min_by(path, at_time, 3)[2] AS second_page, min_by(path, at_time, 3)[3] AS third_page,
  min_by(agent, at_time) AS agent, min_by(referrer, at_time) AS referrer
FROM r GROUP BY visit ORDER BY 3;

CREATE TABLE h AS
SELECT time_bucket(INTERVAL 15 MINUTE, at_time) AS at_time, is_request, status, CASE WHEN status >= 400 THEN path END AS failing,
  regexp_extract(agent, '\w*bot|python', 0, 'i') AS crawler, count(*) AS hits, sum(bytes_sent) AS sent
FROM classified GROUP BY ALL;
