import { describe, expect, test } from 'vitest';
import { TestSite } from '../testing/logs.ts';

const AGENT = 'Mozilla/5.0 (X11; Linux x86_64; rv:141.0) Gecko/20100101 Firefox/141.0';
const PLUS = AGENT.replaceAll(' ', '+');
const STAMP = '[02/Mar/2026:10:30:05 +0130]';
const REQUEST = `"GET /caf%C3%A9/a%20b?q=1 HTTP/1.1" 200 5000000000`;
const EXPECTED = {
  Time: '2026-03-02 09:00:05',
  ClientHost: '198.51.100.7',
  Method: 'GET',
  Path: '/café/a b',
  Query: 'q=1',
  Status: 200,
  BytesSent: 5_000_000_000,
  UserAgent: AGENT,
};
const FIELDS = 'c-ip cs-method cs-uri-stem cs-uri-query sc-status sc-bytes cs(User-Agent)';
const VALUES = `198.51.100.7 GET /caf%C3%A9/a%20b q=1 200 5000000000 ${PLUS}`;

async function read(text, settings = {}) {
  const site = await TestSite.create({ settings: { timeZone: 'Asia/Kolkata', ...settings } });
  const result = await site.import(text);
  return { result, site, rows: site.rows(`SELECT ${Object.keys(EXPECTED)} FROM RequestLog`) };
}

describe('one request, as each server writes it', () => {
  const json = (object) => `${JSON.stringify(object)}\n`;
  test.each([
    [
      'IIS',
      `#Software: Microsoft Internet Information Services 10.0\r\n#Fields: date time ${FIELDS}\r\n2026-03-02 09:00:05 ${VALUES.replace('caf', 'CAF')}\r\n`,
    ],
    [
      'directives in any order, no date column',
      `#Fields: time ${FIELDS} \n#Version: 1.0\n#Date: 2026-03-02 08:00:00\n09:00:05.123 ${VALUES}\n`,
    ],
    [
      'a title, other letter case and runs of spaces',
      `Export of the log\n\n#FIELDS:  Date  Time ${FIELDS.toUpperCase()}\n2026/03/02   9:00:05  ${VALUES} \n`,
    ],
    [
      'Advanced Logging',
      `#Fields: date-local time-local c-ip cs-method cs-uri sc-status sc-bytes cs(User-Agent) x-note\n2026-03-02 14:30:05.9 "198.51.100.7" GET /caf%C3%A9/a%20b?q=1 "200" 5000000000 "${AGENT}" " ""a"" b "\n`,
    ],
    ['an offset directive', `#GMT-Offset: -0800\n#Fields: date time ${FIELDS}\n2026-03-02 01:00:05 ${VALUES}\n`],
    [
      'CloudFront',
      `#Fields: date time x-edge-location ${FIELDS} x-empty\n${['2026-03-02', '09:00:05', 'FRA2', '198.51.100.7', 'GET', '/caf%25C3%25A9/a%2520b', 'q=1', 200, 5e9, AGENT.replaceAll(' ', '%2520'), ''].join('\t')}\n`,
    ],
    ['combined', `198.51.100.7 - - ${STAMP} ${REQUEST} "-" "${AGENT}"\n`],
    [
      'a virtual host, an address list and trailing fields',
      `shop.example:443 10.0.0.1, 198.51.100.7, 203.0.113.1 - - ${STAMP} ${REQUEST} "" "${AGENT}" "-" 0.013 x=1\n`,
    ],
    [
      'escapes, a user name with a space and a label',
      `web_1  | 198.51.100.7 - a b ${STAMP} "GET /caf\\xc3\\xA9/a b?q=1 HTTP/2.0" 200 5000000000 "http://a/\\" b" "${AGENT}"\n`,
    ],
    [
      'Caddy',
      `caddy | {"level":"info","ts":1772442005.9,"msg":"started"}\ncaddy | ${json({ ts: 1772442005.9, request: { remote_ip: '10.0.0.1', client_ip: '198.51.100.7', method: 'GET', uri: '/caf%C3%A9/a%20b?q=1', headers: { 'User-Agent': [AGENT] } }, size: 5e9, status: 200, duration: 1e-7 })}`,
    ],
    [
      'Traefik',
      json({
        ClientAddr: '10.0.0.1:4000',
        ClientHost: '198.51.100.7',
        DownstreamContentSize: 5e9,
        DownstreamStatus: 200,
        RequestMethod: 'GET',
        RequestPath: '/café/a%20b?q=1',
        StartUTC: '2026-03-02T09:00:05.123456789Z',
        'request_User-Agent': AGENT,
        time: '2026-03-02T09:00:09Z',
      }),
    ],
    [
      'nginx JSON with a request line',
      json({
        time_local: STAMP.slice(1, -1),
        remote_addr: '198.51.100.7',
        remote_user: '',
        request: 'GET /caf%C3%A9/a%20b?q=1 HTTP/1.1',
        status: '200',
        body_bytes_sent: '5000000000',
        http_user_agent: AGENT,
      }),
    ],
    [
      'nginx JSON with the parts',
      json({
        '@timestamp': '2026-03-02T04:00:05-05:00',
        client_ip: '198.51.100.7',
        method: 'GET',
        uri: '/café/a b',
        args: 'q=1',
        status: 200,
        bytes_sent: 5e9,
        user_agent: AGENT,
      }),
    ],
  ])('%s', async (_name, text) => {
    expect((await read(text)).rows).toEqual([EXPECTED]);
  });

  test.each([
    [`#Fields: date time ${FIELDS}`, `2026-03-02 09:00:05 ${VALUES}`],
    [
      'LogFormat "%t %h %{SSL_PROTOCOL}x \\"%r\\" %>s %b \\"%{User-Agent}i\\"" custom',
      `${STAMP} 198.51.100.7 TLSv1.3 ${REQUEST} "${AGENT}"`,
    ],
    [
      '%{%Y-%m-%dT%H:%M:%S}t.%{msec_frac}t%{%z}t|%a|%m|%U%q|%s|%O|%D|%{User-agent}i',
      `2026-03-02T10:00:05.250+0100|198.51.100.7|GET|/café/a b?q=1|200|5000000000|900|${AGENT}`,
    ],
    [
      `log_format main escape=default '$time_local $http_x_forwarded_for '\n  '"$request" $status $bytes_sent ua="$http_user_agent"';`,
      `${STAMP.slice(1, -1)} 198.51.100.7, 10.0.0.1 ${REQUEST} ua="${AGENT}"`,
    ],
    [
      '${msec}\t$remote_addr\t$request_method\t$uri$is_args$args\t$status\t$body_bytes_sent\t$http_user_agent',
      `1772442005.001\t198.51.100.7\tGET\t/café/a b?q=1\t200\t5000000000\t${AGENT}`,
    ],
  ])('the pasted format %s', async (logFormat, line) => {
    expect((await read(`${line}\n`)).result).toMatchObject({
      status: 'failed',
      errors: [expect.stringContaining('Paste its format')],
    });
    expect((await read(`${line}\n`, { logFormat })).rows).toEqual([EXPECTED]);
  });

  test.each(['3/2/26', '02.03.2026', '2026/03/02'])('IIS native, dated %s', async (date) => {
    const { rows } = await read(
      `198.51.100.7, -, ${date}, 14:30:05, W3SVC1, WEB1, 192.0.2.9, 15, 300, 5000000000, 200, 0, GET, /Café/a,b, q=1,\r\n`,
    );
    expect(rows).toEqual([{ ...EXPECTED, Path: '/café/a,b', UserAgent: null }]);
  });
});

test('fields are mapped again at each #Fields, and a log without dates passes midnight', async () => {
  const site = await TestSite.create();
  site.tuning = { chunkBytes: 20 };
  await site.import(
    '#Date: 2026-03-02 23:00:00\n#Fields: time cs-uri-stem\n23:59:59 /a\n00:00:01 /b\n23:59:58 /c\n13:00:00 /d\n#Fields: cs-uri-stem time\n/e 00:10:00\n#Date: 2026-04-01 00:00:00\n/f 15:00:00\n',
  );
  expect(site.values(`SELECT Path || ' ' || substr(Time, 6, 11) FROM RequestLog`)).toEqual([
    '/a 03-02 23:59',
    '/b 03-03 00:00',
    '/c 03-02 23:59',
    '/d 03-03 13:00',
    '/e 03-04 00:10',
    '/f 04-01 15:00',
  ]);
});

test.each([
  ['#Fields: date time c-ip s-reason\n2026-03-02 09:00:05 ::1 Timer_ConnectionIdle\n', 'HTTPERR'],
  ['#Fields: date time action protocol src-ip\n2026-03-02 09:00:05 DROP TCP 192.0.2.1\n', 'not an access log'],
  ['#Fields: date;time;c-ip\n2026-03-02;09:00:05;::1\n', 'separated by spaces or tabs'],
  ['2026/03/02 09:00:05 [error] 7#7: open() failed\n', 'error log'],
  ['{"level":"info","msg":"started"}\n', 'not an access log'],
])('%s is refused with its cause', async (text, cause) => {
  expect((await read(text)).result.errors).toEqual([expect.stringContaining(cause)]);
});

test('a date that could be either way round is not guessed', async () => {
  const { result } = await read(`#Fields: date time ${FIELDS}\n03/02/2026 09:00:05 ${VALUES}\n`);
  expect(result).toMatchObject({
    outcomes: { malformed: 1 },
    warnings: [expect.stringContaining('Line 2: No valid date and time')],
  });
});

test('one bad byte costs its character, and control characters stay encoded', async () => {
  const line = `198.51.100.7 - - ${STAMP} "GET /a\xffb\0c%0A%1B%zz%e9 HTTP/1.1" 200 1 "-" "${AGENT}"\n`;
  expect((await read(Buffer.from(line, 'latin1'))).rows).toMatchObject([
    { Path: '/a\ufffdb%00c%0A%1B%zz\ufffd', UserAgent: AGENT },
  ]);
});

test.each(['"MSCSProfile=A" "203.0.113.9"', '"203.0.113.9" "MSCSProfile=A"'])(
  'after the agent, %s are told apart',
  async (values) => {
    const { site } = await read(`10.0.0.1 - - ${STAMP} ${REQUEST} "-" "${AGENT}" ${values}\n`, {
      clientAddressField: 'X-Forwarded-For',
    });
    expect(site.rows('SELECT ClientHost, IdentifiedBy FROM RequestLog')).toEqual([
      { ClientHost: '203.0.113.9', IdentifiedBy: 'cookie' },
    ]);
  },
);

test('JSON lines read the same whether or not they look like the one before', async () => {
  const line = (path, rest) =>
    `{"ts":1772442005.5,"k2":[1,"a"],"request":{"uri":"${path}","headers":{"User-Agent":["é"]}},${rest}}\n`;
  const { site, result } = await read(
    [
      line('/a', '"status":200,"size":1'),
      line('/é', '"status":304,"size":22'),
      line('/c', '"size":200,"status":304'),
      line('\\/d\\u0021', '"status":200,"size":4e0'),
      line('/e', '"status":200,"size":5.0'),
      line('/f', '"status":200,"size":'),
      line('/g', '"status":200,"size":7} {'),
    ].join(''),
  );
  expect(site.values(`SELECT concat_ws(' ', Path, Status, BytesSent, UserAgent) FROM RequestLog`)).toEqual([
    '/a 200 1 é',
    '/é 304 22 é',
    '/c 304 200 é',
    '/d! 200 4 é',
    '/e 200 5 é',
  ]);
  expect(result.outcomes.malformed).toBe(2);
});
