CREATE TEMP VIEW line AS
SELECT log_date + log_time AS at_time, method, path, query, client, agent, referrer, status, bytes_sent,
  bytes_received, milliseconds, nullif(user_name, '-') AS user_name,
  nullif(regexp_extract(cookie, 'MSCSProfile=([^;]*)', 1), '') AS ticket
FROM read_csv(getenv('BENCH_LOG'), auto_detect = false, header = false, skip = 4, delim = ' ', quote = '', columns = {
  log_date: 'DATE', log_time: 'TIME', server: 'TEXT', method: 'TEXT', path: 'TEXT', query: 'TEXT', port: 'INTEGER',
  user_name: 'TEXT', client: 'TEXT', agent: 'TEXT', cookie: 'TEXT', referrer: 'TEXT', host: 'TEXT', status: 'INTEGER',
  substatus: 'INTEGER', win32_status: 'INTEGER', bytes_sent: 'BIGINT', bytes_received: 'BIGINT', milliseconds: 'INTEGER'
});
