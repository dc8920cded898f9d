CREATE TEMP VIEW line AS
SELECT time_iso8601::TIMESTAMP AS at_time, request_method AS method, split_part(request_uri, '?', 1) AS path,
  split_part(request_uri, '?', 2) AS query, remote_addr AS client, http_user_agent AS agent, http_referer AS referrer,
  status, body_bytes_sent AS bytes_sent, request_length AS bytes_received, (request_time * 1000)::INTEGER AS milliseconds,
  nullif(remote_user, '') AS user_name, nullif(regexp_extract(http_cookie, 'MSCSProfile=([^;]*)', 1), '') AS ticket
FROM read_json(getenv('BENCH_LOG'), format = 'newline_delimited', columns = {
  time_iso8601: 'TEXT', remote_addr: 'TEXT', remote_user: 'TEXT', host: 'TEXT', request_method: 'TEXT',
  request_uri: 'TEXT', status: 'INTEGER', body_bytes_sent: 'BIGINT', request_length: 'BIGINT', request_time: 'DOUBLE',
  http_referer: 'TEXT', http_user_agent: 'TEXT', http_cookie: 'TEXT'
});
