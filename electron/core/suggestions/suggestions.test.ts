import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { SitePatch } from '../../../shared/site.ts';
import { TestCli } from '../../cli/testing/runCli.ts';
import { combined, FIREFOX, GOOGLEBOT, NINE, SAFARI, TestSite, w3c, type TestHit } from '../testing/logs.ts';

/** At uneven times. */
function hits(count: number, hit: (n: number) => TestHit): TestHit[] {
  return Array.from({ length: count }, (_, n) => ({ time: NINE + n * n * 7, path: `/page${n % 20}`, ...hit(n) }));
}

const browser = (n: number) => FIREFOX.replaceAll('141', String(120 + (n % 12)));
const PEOPLE = hits(100, (n) => ({ client: `198.51.100.${n % 40}`, agent: browser(n) }));
const checks = (hit: TestHit) => hits(30, (n) => ({ time: NINE + n * 60 + (n % 2), client: '192.0.2.9', ...hit }));

async function imported(log: TestHit[], patch: SitePatch = {}) {
  const site = await TestSite.create(patch);
  await site.import(combined(log));
  return site;
}

const list = (site: TestSite) => site.call('suggestions.list', { siteId: site.config.id });
const openIds = async (site: TestSite) => (await list(site)).open.map(({ id }) => id);

const PDFS = hits(6, () => ({ path: '/docs/Manual.PDF' }));
const OFFICE = hits(8, (n) => ({ client: `10.1.0.${n}` }));
const reader = (agent: string) => hits(6, (n) => ({ agent, path: n < 2 ? '/robots.txt' : '/' }));
const UNLISTED = `${SAFARI} Larkspur/2.1`;
const viaProxy = (count: number, client: (n: number) => string) =>
  hits(count, (n) => ({ client: client(n), agent: browser(n) }));

describe('a detector fires, and accepting settles it before any new import', () => {
  test.each<[string, TestHit[], string]>([
    ['static:.pdf', PDFS, '6 requests for these files count as pages: /docs/Manual.PDF.'],
    ['health:/ping', checks({ path: '/ping' }), 'from 192.0.2.9'],
    ['health:/up', [...checks({ path: '/up' }), ...checks({ path: '/up' })], '60 requests for /up'],
    ['health:192.0.2.9', checks({ path: '/' }), '30 requests for / come every'],
    ['private:10.0.0.0/8', OFFICE, '10.1.0.0, 10.1.0.1, 10.1.0.2 and 5 more'],
    ['robots:Larkspur', reader(UNLISTED), 'made 6 requests and read robots.txt 2 times'],
    ['no-agent:192.0.2.7', hits(12, () => ({ client: '192.0.2.7', agent: '-' })), 'All its 12 requests'],
    ['proxy:X-Forwarded-For', viaProxy(300, () => '10.0.0.2'), '75% of requests, with 12 user agents'],
    ['proxy:X-Forwarded-For', viaProxy(300, (n) => `10.0.0.${n % 5}`), 'and 2 more'],
    [
      'domain:example.com',
      hits(12, (n) => ({ referrer: `https://www.example.com/page${n % 4}?a=1` })),
      '4 referring pages',
    ],
  ])('%s', async (id, log, evidence) => {
    const site = await imported([...PEOPLE, ...log]);
    expect((await list(site)).open).toMatchObject([{ id, evidence: expect.stringContaining(evidence) }]);
    await site.call('suggestions.accept', { siteId: site.config.id, ids: [id] });
    expect(await openIds(site)).toEqual([]);
  });
});

describe('nothing is suggested for', () => {
  test.each<[string, TestHit[], SitePatch?]>([
    ['pages with extensions or dotted folders', hits(12, (n) => ({ path: n % 2 ? '/a.php' : '/v1.js/intro' }))],
    ['a page that one person reloads', hits(30, () => ({ path: '/ping' }))],
    [
      'checks of the home page from an address that people share',
      [...checks({ path: '/' }), { client: '192.0.2.9', agent: SAFARI }],
    ],
    ['addresses just outside a private range', hits(8, (n) => ({ client: `172.32.0.${n}` }))],
    ['an intranet', hits(150, (n) => ({ client: `10.1.0.${n}` }))],
    ['the range of a proxy that carries a minority', [...OFFICE, ...viaProxy(40, () => '10.0.0.2')]],
    ['a browser that reads robots.txt', reader(SAFARI)],
    [
      'a rare browser with one curious user',
      [...reader(UNLISTED), ...hits(4, (n) => ({ agent: UNLISTED, client: `203.0.113.${n}` }))],
    ],
    ['a restored crawler', reader(GOOGLEBOT), { restoredCrawlers: ['Googlebot'] }],
    ['empty agents from all over', hits(60, (n) => ({ client: `203.0.113.${n}`, agent: '-' }))],
    ['empty agents from an address with browsers too', hits(12, () => ({ client: '198.51.100.1', agent: '-' }))],
    ['a log without agents', hits(150, () => ({ agent: '-' }))],
    ['one busy person', hits(300, () => ({}))],
    [
      'a search engine',
      hits(40, (n) => ({ path: '/search', referrer: `https://www.google.com/${['', 'search', 'url'][n % 3]}` })),
    ],
  ])('%s', async (_, log, patch) => {
    expect(await openIds(await imported([...PEOPLE, ...log], patch))).toEqual([]);
  });
});

test('accepting the proxy suggestion stores no cookie from the column after the agent', async () => {
  const site = await imported(viaProxy(300, () => '10.0.0.2'));
  await site.call('suggestions.accept', { siteId: site.config.id, ids: ['proxy:X-Forwarded-For'] });
  const line = (last: string) => `${combined([{ client: '10.0.0.2' }]).trim()} "${last}"\n`;
  await site.import(line('sid=secret; a=b') + line('203.0.113.5'));
  expect(site.values('SELECT DISTINCT ClientHost FROM RequestLog ORDER BY 1')).toEqual(['10.0.0.2', '203.0.113.5']);
});

test('the sample logs give several', async () => {
  const site = await TestSite.create();
  await site.importPaths([join(import.meta.dirname, '../../../assets/sample-logs')]);
  expect((await openIds(site)).sort()).toEqual([
    'health:/health.aspx',
    'private:10.0.0.0/8',
    'static:.mp4',
    'static:.pdf',
  ]);
});

test('a checked path with pages below it is left alone', async () => {
  const site = await imported([...PEOPLE, ...checks({ path: '/health' }), { path: '/health/sleep' }]);
  expect(await openIds(site)).toEqual(['health:192.0.2.9']);
});

test("any rule that covers a suggestion ends it, and other sites' requests do not count", async () => {
  const site = await imported([...PEOPLE, ...PDFS, ...OFFICE]);
  const other = await site.addSite({ name: 'Other' });
  await site.import(w3c(checks({ path: '/ping' })), { siteIds: [other.id] });
  expect(await openIds(site)).toEqual(['private:10.0.0.0/8', 'static:.pdf']);
  await site.save({
    exclusions: [
      { category: 'fileExpression', name: '/docs', applicationIds: null },
      { category: 'host', name: '10.1.*', applicationIds: null },
    ],
  });
  expect(await openIds(site)).toEqual([]);
});

test('the command line lists, dismisses, restores and accepts', { timeout: 120_000 }, async () => {
  const site = await imported([...PEOPLE, ...PDFS, ...OFFICE]);
  const cli = new TestCli(site.workspace.directory);
  await cli.json('suggest', 'dismiss', 'static:.pdf');
  expect((await cli.run('suggest')).stdout).toMatch(/^private:10.0.0.0\/8\n.*\n {2}8 requests.*\n\n1 suggestion and 1/);
  await cli.json('suggest', 'restore', 'static:.pdf');
  expect(await cli.run('suggest', 'accept', 'static:.pdf', 'static:.zip')).toMatchObject({ status: 1 });
  expect(await openIds(site)).toHaveLength(2);
  await cli.json('suggest', 'accept', 'static:.pdf', 'private:10.0.0.0/8');
  expect((await site.import(w3c([...PDFS, ...OFFICE]))).outcomes).toMatchObject({ fileType: 6, host: 8, request: 0 });
});
