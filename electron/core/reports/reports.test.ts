import { expect, test } from 'vitest';
import { FIREFOX, GOOGLEBOT, NINE, SAFARI, TestSite, w3c } from '../testing/logs.ts';
import { lines, report, siteWith } from '../testing/reports.ts';
import { hostsOfNewest } from './clients.ts';
import { scopeOf } from './reportScope.ts';

const DAY = 86_400;
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Mobile/15E148 Safari/604.1';
const A = { cookie: 'MSCSProfile=a' };
const B = { cookie: 'MSCSProfile=b', client: '192.0.2.2', agent: SAFARI };
const C = { client: '192.0.2.3', agent: IPHONE };

/** A and B visit on Monday, nobody on Tuesday, A and C on Wednesday. */
const HITS = [
  { ...A, time: NINE, path: '/', referrer: 'https://www.search.example/q' },
  { ...A, time: NINE + 1, path: '/logo.gif', sent: 1000 },
  { ...A, time: NINE + 20, path: '/shop/a', query: 'q=tea&tag=x,y', milliseconds: 100 },
  { ...A, time: NINE + 40, path: '/shop/b', query: 'q=tea' },
  { ...A, time: NINE + 90, path: '/shop/a', query: 'q=mug&tag=x', milliseconds: 300 },
  { ...B, time: NINE + 100, path: '/shop/a', referrer: 'https://search.example/other', milliseconds: 200 },
  { time: NINE + 200, path: '/gone', agent: GOOGLEBOT, status: 404, sent: 7 },
  { ...A, time: NINE + 2 * DAY, path: '/', referrer: 'https://www.example.com/old' },
  { ...A, time: NINE + 2 * DAY + 5, path: '/gone', status: 404, sent: 10 },
  { ...C, time: NINE + 2 * DAY + 10, path: '/' },
  { ...C, time: NINE + 2 * DAY + 15, path: '/shop/b', milliseconds: 9000 },
  { ...C, time: NINE + 2 * DAY + 20, path: '/pay', status: 500, sent: 20 },
];
const shop = () =>
  siteWith(HITS, {
    settings: { ticketEncoding: 'plain' },
    queryParameters: [
      { name: 'q', multiValued: false, applicationIds: null },
      { name: 'tag', multiValued: true, applicationIds: null },
    ],
  });

test.each([
  [
    'summary-hit-counts',
    'day hits requests bytesSent crawler fileType status',
    ['2026-03-02 7 5 1507 1 1 0', '2026-03-03 0 0 0 0 0 0', '2026-03-04 5 3 330 0 0 2'],
  ],
  [
    'bandwidth',
    'day hits requests bytesSent bytesReceived requestBytes fileTypeBytes statusBytes',
    ['2026-03-02 7 5 1507 null 500 1000 0', '2026-03-03 0 0 0 null 0 0 0', '2026-03-04 5 3 330 null 300 0 30'],
  ],
  ['usage', 'requests visits users', ['5 2 2', '0 0 0', '3 2 2']],
  ['pages', 'path requests visits users share', ['/ 3 3 2 37.5', '/shop/a 3 2 2 37.5', '/shop/b 2 2 2 25']],
  ['directories', 'directory requests visits users', ['/shop/ 5 3 3', '/ 3 3 2']],
  ['entry-pages', 'path visits users share', ['/ 3 2 75', '/shop/a 1 1 25']],
  ['exit-pages', 'path visits', ['/shop/a 2', '/ 1', '/shop/b 1']],
  ['paths', 'first second third visits', ['/ /shop/a /shop/b 1', '/ /shop/b  1']],
  ['hosts', 'host requests visits users', ['192.0.2.1 5 2 1', '192.0.2.3 2 1 1', '192.0.2.2 1 1 1']],
  ['agents', 'agent requests visits', [`${FIREFOX} 5 2`, `${IPHONE} 2 1`, `${SAFARI} 1 1`]],
  ['query-strings', 'parameter value requests users', ['q tea 2 1', 'q mug 1 1']],
  ['referrers', 'domain visits', ['search.example 2', '(No referrer) 1', '(This site) 1']],
  ['browsers', 'browser visits users', ['Firefox 2 1', 'Safari 2 2']],
  ['systems', 'system visits', ['Linux 2', 'iOS 1', 'macOS 1']],
  ['devices', 'device visits', ['Desktop 3', 'Mobile 1']],
  ['visit-length', 'visits', '2 1 0 0 1 0 0 0 0'.split(' ')],
  ['visit-depth', 'visits', '2 1 0 1 0 0 0 0 0'.split(' ')],
  ['new-and-returning', 'newUsers returningUsers', ['2 0', '0 0', '1 1']],
  ['visits-by-user', 'registeredUserId visits', ['a 2', 'b 1']],
  ['crawlers', 'crawler hits bytesSent', ['Googlebot 1 7']],
  ['status', 'status hits bytesSent', ['200 9 1800', '404 2 17', '500 1 20']],
  ['failing-urls', 'path status hits', ['/gone 404 2', '/pay 500 1']],
  ['slowest-pages', 'path averageMilliseconds longestMilliseconds requests', ['/shop/a 200 300 3', '/ 5 5 3']],
] as const)('%s', async (name, keys, expected) => {
  expect(await lines(await shop(), name, keys)).toEqual(expected);
});

test('a multi-valued parameter counts each value', async () => {
  expect(await lines(await shop(), 'query-strings', 'parameter value requests', { by: 'multiple' })).toEqual([
    'tag x 2',
    'tag y 1',
  ]);
});

test('Buyer Visits, and the visits behind its rows', async () => {
  const site = await shop();
  const siteId = site.config.id;
  const path = site.write('o.csv', 'OrderID,RegisteredUserID,Date,Total,Currency\n1,a,2026-03-02,14.75,EUR\n');
  await site.call('commerce.importOrders', { siteId, path });
  expect(await lines(site, 'buyer-visits', 'buyerType users visits sales revenue')).toEqual([
    'Non-buyer 2 2 0 0',
    'First-time buyer 1 2 1 14.75',
  ]);
  const { drillKeys } = await report(site, 'buyer-visits');
  const { visits } = await site.call('reports.visits', { siteId, name: 'buyer-visits', drillKey: drillKeys[1]! });
  expect(visits.map(({ registeredId }) => registeredId)).toEqual(['a', 'a']);
});

test('an agent shows its own name, and a client or agent that was not logged is null', async () => {
  const site = await siteWith([{ agent: `${FIREFOX} PriceOwl/2.4` }, { time: NINE + 1 }, { time: NINE + 2 }]);
  await site.import('#Fields: date time cs-uri-stem\n2026-03-02 09:00:00 /\n');
  expect(await lines(site, 'agents', 'agent product')).toEqual([
    `${FIREFOX} `,
    'null ',
    `${FIREFOX} PriceOwl/2.4 PriceOwl`,
  ]);
  expect(await lines(site, 'hosts', 'host requests')).toEqual(['192.0.2.1 3', 'null 1']);
});

test('past its bound, the report of hosts shortens its period and says so', async () => {
  const site = await shop();
  const run = (enough: number) =>
    hostsOfNewest(enough)(scopeOf(site.workspace, { siteId: site.config.id }), '').run(10);
  expect(run(2)).toMatchObject({
    subtitle: expect.stringContaining('From 2026-03-04 09:00'),
    notes: expect.arrayContaining([expect.stringContaining('shortened')]),
    rows: [
      { host: '192.0.2.3', requests: 2 },
      { host: '192.0.2.1', requests: 1 },
    ],
  });
  expect(run(4)).toEqual(run(100));
  expect(run(4).totals.requests).toBe(8);
});

test('a limit cuts the rows, not the totals', async () => {
  expect(await report(await shop(), 'pages', { limit: 1 })).toMatchObject({
    rows: [{ path: '/' }],
    rowCount: 3,
    totals: { requests: 8, users: 3 },
  });
});

test('the overview compares with the period before', async () => {
  const site = await shop();
  const siteId = site.config.id;
  const tuesday = NINE + 15 * 3600;
  expect(await site.call('reports.span', { siteId })).toEqual({ from: NINE, to: NINE + 2 * DAY + 900 });
  expect(await site.call('reports.overview', { siteId, from: tuesday, to: tuesday + 2 * DAY })).toMatchObject({
    totals: { hits: 5, requests: 3, visits: 2, users: 2, bytesSent: 330 },
    before: { hits: 7, requests: 5, visits: 2, users: 2, bytesSent: 1507 },
    outcomes: { request: 3, status: 2, crawler: 0 },
    trend: { subtitle: 'Shop · All applications · 2026-03-03 to 2026-03-04 · UTC' },
  });
  expect(await site.call('reports.overview', { siteId })).toMatchObject({ totals: { users: 3 }, before: null });
  expect((await site.call('reports.overview', { siteId, from: NINE, to: tuesday })).before).toBeNull();
  expect((await report(site, 'new-and-returning', { from: tuesday })).totals).toMatchObject({
    newUsers: 1,
    returningUsers: 1,
  });
});

test('a row opens to its visits, and a visit to its requests', async () => {
  const site = await shop();
  const siteId = site.config.id;
  const { drillKeys } = await report(site, 'pages');
  const { visits } = await site.call('reports.visits', { siteId, name: 'pages', drillKey: drillKeys[1]! });
  expect(visits).toMatchObject([
    { time: NINE + 100, requests: 1, client: '192.0.2.2', agent: SAFARI, registeredId: 'b' },
    { time: NINE, duration: 90, requests: 4, entryPath: '/', exitPath: '/shop/a', referrer: 'www.search.example/q' },
  ]);
  expect(await site.call('reports.requests', { siteId, visitNum: visits[1].visitNum })).toMatchObject([
    { time: NINE, application: 'Root', method: 'GET', path: '/', query: null, status: 200, bytesSent: 100 },
    { path: '/shop/a' },
    { path: '/shop/b', query: 'q=tea' },
    { path: '/shop/a' },
  ]);
  await expect(site.call('reports.requests', { siteId, visitNum: 99 })).rejects.toThrow('Open the report again');
});

test("a domain that becomes the site's own stops being a referrer", async () => {
  const site = await shop();
  await report(site, 'referrers');
  await site.save({ settings: { siteDomains: ['search.example'] } });
  expect(await lines(site, 'referrers', 'domain visits')).toEqual(['(This site) 3', '(No referrer) 1']);
});

test('what was remembered of a deleted import is forgotten', async () => {
  const site = await siteWith([{ path: '/old/a' }]);
  expect(await lines(site, 'directories', 'directory')).toEqual(['/old/']);
  await site.call('deletion.run', { kind: 'import', importId: 1 });
  await site.import(w3c([{ path: '/new/a' }]));
  expect(await lines(site, 'directories', 'directory')).toEqual(['/new/']);
});

test('what the logs lack is null, and an empty report says why', async () => {
  const site = await TestSite.create();
  const notes = async (name) => (await report(site, name)).notes.join();
  expect(await notes('pages')).toContain('No hits have been imported');
  await site.import(
    '#Fields: date time c-ip cs-uri-stem cs-uri-query\n2026-03-02 09:00:00 192.0.2.1 / -\n2026-03-04 09:00:00 192.0.2.1 / -\n',
  );
  expect(await lines(site, 'bandwidth', 'bytesSent requestBytes')).toEqual(['null null', 'null null', 'null null']);
  expect(await lines(site, 'browsers', 'browser')).toEqual(['(No agent)']);
  expect(await lines(site, 'status', 'status hits')).toEqual(['null 2']);
  expect(await notes('bandwidth')).toContain('do not record bytes');
  expect(await notes('slowest-pages')).toContain('time-taken');
  expect(await notes('query-strings')).toContain('names no single-valued parameter');
  expect(await notes('visits-by-user')).toContain('readable ticket');
  await site.import(w3c([{ query: 'MSCSProfile=a', agent: 'Mozilla/5.0 (Phone; U) Odd Thing/1.0 (x)' }]));
  expect(await notes('visits-by-user')).toContain('Autocookie off');
  expect(await notes('bandwidth')).toContain('for 2 of the hits');
  expect(await lines(site, 'browsers', 'browser')).toEqual(['(No agent)', '(Unknown)']);
  await expect(report(site, 'usage', { by: 'year' })).rejects.toThrow('Choose one of: day');
});
