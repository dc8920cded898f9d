import { expect, test } from 'vitest';
import { combined, GOOGLEBOT, NINE, TestSite, w3c, W3C_HEADER, w3cLine } from '../testing/logs.ts';

const application = (name, root, host = '') => ({ name, root, host, truncateTopDirectory: false });
const rule = (category, name, applicationIds = null) => ({ category, name, applicationIds });

test('the first outcome that fits decides', async () => {
  const site = await TestSite.create();
  const rules = [rule('host', '10.0.0.0/8'), rule('fileExpression', '/admin'), rule('query', 'debug=*')];
  await site.save({ exclusions: [...site.config.exclusions, ...rules] });
  const worst = {
    client: '10.2.3.4',
    agent: GOOGLEBOT,
    path: '/admin/a.PNG',
    query: 'a=1&Debug=on',
    status: 500,
    method: 'PUT',
  };
  const hits = [worst];
  for (const change of [
    { client: '192.0.2.1' },
    { agent: '-' },
    { path: '/%41dmin/a' },
    { path: '/a' },
    { query: 'xdebug=1' },
    { status: 304 },
    { method: 'POST' },
  ]) {
    hits.push({ ...hits.at(-1), ...change });
  }
  expect(await site.outcomesOf(hits)).toEqual([
    'host',
    'crawler',
    'fileType',
    'fileExpression',
    'query',
    'status',
    'method',
    'request',
  ]);
});

test('each category keeps to its applications', async () => {
  const site = await TestSite.create({ applications: [application('Shop', '/shop'), application('Help', '/help')] });
  const shop = [site.config.applications.find(({ name }) => name === 'Shop').id];
  const names = {
    host: '192.0.2.9',
    crawler: 'Lynxy',
    fileType: '.pdf',
    fileExpression: '/Examples',
    query: 'draft=1',
  };
  await site.save({ exclusions: Object.entries(names).map(([category, name]) => rule(category, name, shop)) });
  const hitsIn = (root) => [
    { path: root, client: '192.0.2.9' },
    { path: root, agent: 'Mozilla/5.0 (X11; Linux x86_64; rv:141.0) Gecko/20100101 Lynxy/1.0' },
    { path: `${root}/a.pdf` },
    { path: `${root}/examples/a` },
    { path: root, query: 'draft=1' },
  ];
  expect(await site.outcomesOf(hitsIn('/SHOP'))).toEqual(Object.keys(names));
  expect(await site.outcomesOf(hitsIn('/help'))).toEqual(Array(5).fill('request'));
  expect(await site.outcomesOf([{ path: '/shopping' }, { path: '*' }])).toEqual(['otherSite', 'otherSite']);
});

test('the longest root wins, then the host name; odd targets belong to the root', async () => {
  const applications = [
    application('Root', '/'),
    application('Shop', '/shop'),
    application('Outlet', '/shop', 'outlet.example.com'),
  ];
  const site = await TestSite.create({ applications });
  const hits = [
    { path: '/shop/a' },
    { path: '/shop/a', host: 'OUTLET.example.com:8080' },
    { path: 'http://x.example/shop/b' },
    { path: 'odd' },
  ];
  await site.import(w3c(hits));
  await site.import(combined([{ time: NINE + 1, path: '/shop/c' }]));
  expect(site.values(`SELECT Application || ' ' || Path FROM RequestLog`)).toEqual([
    'Shop /shop/a',
    'Outlet /shop/a',
    'Shop /shop/b',
    'Root odd',
    'Shop /shop/c',
  ]);
});

test('summaries include excluded hits, but not lines that are no hits', async () => {
  const site = await TestSite.create({ applications: [application('Shop', '/shop')] });
  const hits = [
    { path: '/shop', sent: 1 },
    { path: '/shop/a.gif', sent: 20 },
    { path: '/shop', sent: 5_000_000_000, agent: GOOGLEBOT, time: NINE + 3600 },
    { path: '/elsewhere', sent: 300 },
    { path: '/shop', sent: 4000, time: NINE + 7200 },
  ];
  const result = await site.import(`${w3c(hits)}\r\nnonsense\r\n`, { to: NINE + 7200 });
  expect(result).toMatchObject({
    lines: 6,
    bytesSent: 5_000_000_021,
    firstTime: NINE,
    lastTime: NINE + 3600,
    visits: 1,
    users: 1,
  });
  expect(result.outcomes).toMatchObject({
    request: 1,
    fileType: 1,
    crawler: 1,
    otherSite: 1,
    outOfRange: 1,
    malformed: 1,
  });
  expect(result.rules).toEqual([
    { outcome: 'fileType', name: '.gif', hits: 1, bytes: 20 },
    { outcome: 'crawler', name: 'Googlebot', hits: 1, bytes: 5_000_000_000 },
  ]);
  expect(await site.call('imports.ruleTotals', { siteId: site.config.id })).toEqual(result.rules);
  expect(site.rows('SELECT DTimestamp, HitsCount, TotalBytesSent, TotalBytesReceived FROM HitsByHour')).toEqual([
    { DTimestamp: '2026-03-02 09:00:00', HitsCount: 2, TotalBytesSent: 21, TotalBytesReceived: null },
    { DTimestamp: '2026-03-02 10:00:00', HitsCount: 1, TotalBytesSent: 5_000_000_000, TotalBytesReceived: null },
  ]);
});

test('a field that the log lacks excludes nothing, and is named', async () => {
  const site = await TestSite.create({ exclusions: [rule('fileExpression', '*'), rule('host', '*.example.com')] });
  const result = await site.import('#Fields: date time c-ip\n2026-03-02 09:00:00 192.0.2.1\n');
  expect(result).toMatchObject({ outcomes: { request: 1 }, bytesSent: null });
  expect(result.missingFields.map(({ field }) => field)).toEqual([
    'agent',
    'status',
    'bytesSent',
    'cookie',
    'referrer',
  ]);
  expect(site.rows('SELECT Path, Status, BytesSent, UserAgent FROM RequestLog')).toEqual([
    { Path: '/', Status: null, BytesSent: null, UserAgent: null },
  ]);
});

test('an empty request is a hit with the outcome status', async () => {
  const site = await TestSite.create();
  const result = await site.import(
    '192.0.2.1 - - [02/Mar/2026:09:00:00 +0000] "-" 408 -\n192.0.2.1 - - [02/Mar/2026:09:00:00 +0000] "" 200 0\n',
  );
  expect(result).toMatchObject({ lines: 2, outcomes: { status: 2 } });
});

test('malformed lines keep their number and reason, for the first hundred', async () => {
  const site = await TestSite.create();
  const bad = [
    '2026-02-30 09:00:00',
    w3cLine({ time: '2026-02-30 09:00:00' }),
    w3cLine({ status: 'ok' }),
    w3cLine({ path: `/${'a'.repeat(3 << 20)}` }),
  ];
  const result = await site.import(
    W3C_HEADER + bad.map((line) => `${line.trim()}\n`).join('') + 'x\n'.repeat(200) + w3cLine({}),
  );
  expect(result).toMatchObject({ status: 'completed', lines: 205, outcomes: { malformed: 204, request: 1 } });
  expect(result.files[0].malformed).toHaveLength(100);
  expect(result.files[0].malformed.slice(0, 5)).toEqual([
    { line: 3, reason: 'It has 2 values where #Fields names 15' },
    { line: 4, reason: 'No valid date and time' },
    { line: 5, reason: 'The status is not a status code' },
    { line: 6, reason: 'It is longer than 1 MiB' },
    { line: 7, reason: 'It has 1 value where #Fields names 15' },
  ]);
});

test('a file that cannot be read is named with its cause, and the others are imported', async () => {
  const site = await TestSite.create();
  const binary = site.write('photo.log', Buffer.from(Array.from({ length: 4000 }, (_, index) => (index * 7) % 256)));
  const prose = site.write('notes.log', 'Remember to rotate the logs.\n');
  const missing = `${prose}.missing`;
  const result = await site.importPaths([
    missing,
    binary,
    prose,
    site.write('good.log', w3c([{}])),
    site.write('empty.log', ''),
  ]);
  expect(result).toMatchObject({ status: 'failed', lines: 1 });
  expect(result.errors).toEqual([
    `${missing}: It does not exist.`,
    `${binary}: It is a binary file, not a log.`,
    expect.stringContaining(`${prose}: It is not an access log`),
  ]);
  expect(await site.call('imports.list', {})).toEqual([result]);
});

test('workers give what the writer’s own thread gives', async () => {
  const hits = Array.from({ length: 3000 }, (_, index) => ({
    time: NINE + index * 40,
    client: `192.0.2.${index % 61}`,
    path: index % 3 ? `/p${index % 17}` : '/a.css',
    cookie: index % 5 ? '-' : `MSCSProfile=${index % 7}`,
  }));
  const dumps = [];
  for (const tuning of [{ workers: 0 }, { workers: 2, chunksAhead: 8, chunkBytes: 9000, commitMilliseconds: 0 }]) {
    const site = await TestSite.create();
    site.tuning = tuning;
    expect(await site.import(w3c(hits))).toMatchObject({ lines: 3000, outcomes: { request: 2000 } });
    dumps.push([
      site.rows('SELECT Time, Path, ClientHost, UserKey FROM RequestLog ORDER BY 1'),
      site.rows(
        'SELECT UserKey, FirstTimeStamp, Duration, CountOfRequest, EntryPath, ExitPath FROM VisitInfo ORDER BY 1, 2',
      ),
      site.rows('SELECT * FROM HitsByOutcome'),
    ]);
  }
  expect(dumps[1]).toEqual(dumps[0]);
});
