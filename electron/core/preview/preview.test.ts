import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { combined, FIREFOX, GOOGLEBOT, NINE, SAFARI, steadyHits, TestSite, w3c, w3cLine } from '../testing/logs.ts';

const APPLICATIONS = ['/', '/shop'].map((root) => ({
  name: root === '/' ? 'Root' : 'Shop',
  root,
  host: '',
  truncateTopDirectory: false,
}));
const traffic = (count) =>
  Array.from({ length: count }, (_, index) => ({
    time: NINE + index,
    client: `10.${index % 5}.0.${index % 13}`,
    agent: [FIREFOX, SAFARI, GOOGLEBOT][index % 3],
    path: `${index % 2 ? '/shop' : ''}/${['examples', 'docs', 'help'][(index % 7) % 3]}/${index % 11}.${index % 4 ? 'pdf' : 'gif'}`,
    query: index % 9 ? '-' : `draft=${index % 2}&token=hush`,
    status: index % 17 ? 200 : 404,
  }));
const rule = (category, name, applicationIds = null) => ({ category, name, applicationIds });
const preview = (site, exclusion, more = {}) =>
  site.call('excludes.preview', { siteId: site.config.id, exclusion, ...more });

test('a full preview equals the import that follows it, and a sample comes close', async () => {
  const site = await TestSite.create({ applications: APPLICATIONS });
  const hits = traffic(50_000);
  const paths = [
    site.write('a.log', w3c(hits.slice(0, 30_000))),
    site.write('b.gz', gzipSync(combined(hits.slice(30_000)))),
  ];
  const saved = site.config.exclusions;
  const shop = [site.config.applications.find(({ name }) => name === 'Shop').id];
  const before = await site.importPaths(paths, { dryRun: true });
  for (const exclusion of [
    rule('host', '10.1.*'),
    rule('crawler', 'Macintosh', shop),
    rule('fileType', '.pdf'),
    rule('fileExpression', '/Examples', shop),
    rule('query', 'draft=1'),
  ]) {
    await site.save({ exclusions: saved });
    const full = await preview(site, exclusion, { paths, full: true });
    const sampled = await preview(site, exclusion, { paths });
    expect(full).toMatchObject({
      isEstimate: false,
      files: 2,
      linesRead: 50_000,
      hits: 50_000,
      requests: before.outcomes.request,
    });
    expect(sampled.isEstimate).toBe(true);
    expect(Math.abs(sampled.requestsLost / full.requestsLost - 1)).toBeLessThan(0.1);

    await site.save({ exclusions: [...saved, exclusion] });
    const { importId, outcomes } = await site.importPaths(paths);
    expect(full.requestsLost).toBe(before.outcomes.request - outcomes.request);
    if (exclusion.category === 'host') expect(full.matches).toBe(outcomes.host);
    await site.call('deletion.run', { kind: 'import', importId });
  }
});

test('it uses the last imported logs and unsaved edits, and shows no secret', async () => {
  const site = await TestSite.create();
  expect(await preview(site, rule('fileType', 'pdf'))).toMatchObject({ files: 0, whyNoMatch: null });
  await site.import(w3c([{ path: '/old.pdf' }]));
  await site.import(
    w3c([{ path: '/a.pdf' }, { path: '/b.pdf' }, { path: '/b.pdf', status: 404 }, { query: 'token=a%26b' }]),
  );
  const top = [
    { value: '/b.pdf', hits: 2 },
    { value: '/a.pdf', hits: 1 },
  ];
  expect(await preview(site, rule('fileType', 'pdf'))).toMatchObject({
    isEstimate: false,
    matches: 3,
    requestsLost: 2,
    top,
  });
  expect(
    await preview(site, rule('fileType', 'pdf'), { draft: { exclusions: [rule('fileExpression', 'a.*')] } }),
  ).toMatchObject({ matches: 3, requestsLost: 1 });
  expect((await preview(site, rule('query', 't*'))).top).toEqual([{ value: 'token=***', hits: 1 }]);
});

test('with no match it says why', async () => {
  const site = await TestSite.create({ applications: APPLICATIONS, restoredCrawlers: ['Googlebot'] });
  await site.import(w3c([...traffic(100), { path: '/shop/only' }]));
  const root = [site.config.applications.find(({ name }) => name === 'Root').id];
  const why = async (...exclusion) => (await preview(site, rule(...exclusion))).whyNoMatch;
  expect(await why('host', 'build.example.com')).toContain('record addresses, not host names');
  expect(await why('fileExpression', 'only', root)).toBe('It matches only in Shop, which it does not apply to.');
  expect(await why('fileExpression', '/exam')).toContain('misses /examples/0.gif');
  expect(await why('crawler', 'Googlebot')).toContain('restored');
  expect(await why('fileType', '.zip')).toBeNull();
});

test('a dry run gives the result of the import and stores nothing', async () => {
  const site = await TestSite.create();
  site.tuning = { chunkBytes: 1000, commitMilliseconds: 0 };
  const tables = site.values(`SELECT name FROM sqlite_schema WHERE type = 'table'`);
  const sizes = () => tables.map((table) => site.count(table));
  const before = sizes();
  const paths = [site.write('a.log', w3c(steadyHits(100))), site.write('b.log', w3c(steadyHits(100, 10, 50)))];
  const { importId, seconds: _, startedAt: __, ...dry } = await site.importPaths(paths, { dryRun: true });
  expect([importId, sizes()]).toEqual([0, before]);
  expect(dry).toMatchObject({ outcomes: { request: 150, overlap: 50 }, visits: 1, users: 1 });
  expect(await site.importPaths(paths)).toMatchObject({ ...dry, importId: 1 });
});

describe('explain', () => {
  test('a line in the layout of an imported log gets the outcome and the user that the import gave', async () => {
    const site = await TestSite.create({ applications: APPLICATIONS });
    const hit = { path: '/shop/Default.aspx', query: 'token=hush', cookie: 'MSCSProfile=hush' };
    await site.import(w3c([hit]));
    const explanation = await site.call('excludes.explain', { siteId: site.config.id, hit: { line: w3cLine(hit) } });
    expect(explanation).toMatchObject({ outcome: 'request', application: 'Shop', page: '/shop/', rule: null });
    expect(explanation.user).toEqual({
      identifiedBy: 'cookie',
      userKey: site.values('SELECT UserKey FROM LogUser')[0],
      registeredId: null,
    });
    expect(JSON.stringify(explanation)).not.toContain('hush');
  });

  test.each([
    [
      { url: 'https://www.example.com/a.PNG?x=1#top' },
      { outcome: 'fileType', rule: { category: 'fileType', name: '.png', isDefaultCrawler: false } },
    ],
    [
      { url: 'www.example.com/shop', agent: GOOGLEBOT },
      { outcome: 'crawler', application: 'Shop', rule: { name: 'Googlebot', isDefaultCrawler: true } },
    ],
    [
      { url: 'about.html', address: '::ffff:192.0.2.1', status: 404 },
      { outcome: 'status', hit: { path: '/about.html', client: '192.0.2.1' }, user: { identifiedBy: 'ip' } },
    ],
    [
      { line: combined([{ method: 'HEAD' }]) },
      { outcome: 'method', reason: expect.stringContaining('HEAD is not among') },
    ],
    [
      { line: '2026-03-02 09:00:00 192.0.2.9 GET /Shop/A - 443 - 192.0.2.1 - - 200 0 0 15' },
      { outcome: 'request', page: '/shop/a' },
    ],
    [
      { line: '#Fields: date time c-ip\n2026-03-02 09:00:00' },
      { outcome: 'malformed', reason: expect.stringContaining('2 values') },
    ],
  ])('%o', async (hit, expected) => {
    const site = await TestSite.create({ applications: APPLICATIONS });
    expect(await site.call('excludes.explain', { siteId: site.config.id, hit })).toMatchObject(expected);
  });
});
