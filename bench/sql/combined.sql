CREATE TEMP VIEW line AS
SELECT strptime(stamp, '[%d/%b/%Y:%H:%M:%S') AS at_time, split_part(request, ' ', 1) AS method,
  split_part(split_part(request, ' ', 2), '?', 1) AS path, split_part(split_part(request, ' ', 2), '?', 2) AS query,
  client, agent, referrer, status, bytes_sent, NULL::BIGINT AS bytes_received, NULL::INTEGER AS milliseconds,
  nullif(user_name, '-') AS user_name, NULL::TEXT AS ticket
FROM read_csv(getenv('BENCH_LOG'), auto_detect = false, header = false, delim = ' ', quote = '"', columns = {
  client: 'TEXT', identity: 'TEXT', user_name: 'TEXT', stamp: 'TEXT', utc_offset: 'TEXT', request: 'TEXT',
  status: 'INTEGER', bytes_sent: 'BIGINT', referrer: 'TEXT', agent: 'TEXT'
});
