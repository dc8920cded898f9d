import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { REPORT_NAMES, REPORTS } from '../../../shared/reports.ts';
import { dispatch } from '../dispatch.ts';
import { FIREFOX, GOOGLEBOT, NINE, SAFARI, sqlTime, TestSite, w3c } from '../testing/logs.ts';
import { lines, report } from '../testing/reports.ts';
import { Workspace } from '../workspace.ts';

const anyHit = fc.record({
  time: fc.noBias(fc.integer({ min: NINE, max: NINE + 2 * 86_400 })),
  client: fc.nat(12).map((number) => `192.0.2.${number}`),
  path: fc
    .tuple(fc.constantFrom('/', '/shop/'), fc.nat(30), fc.constantFrom('', '', '.gif'))
    .map((parts) => parts.join('')),
  query: fc.constantFrom('-', 'q=a', 'q=b&tag=x,y'),
  agent: fc.constantFrom(FIREFOX, SAFARI, GOOGLEBOT),
  status: fc.constantFrom(200, 200, 200, 404),
  cookie: fc.constantFrom('-', '-', 'MSCSProfile=p', 'MSCSProfile=p; MSCSAuth=m'),
  referrer: fc.constantFrom('-', 'https://a.example/', 'https://b.example/'),
  sent: fc.nat(5000),
});
/** A visit that runs through the quarter hour after noon, with no request in it. */
const PAUSING = [-60, 1000].map((offset) => ({ time: NINE + 3 * 3600 + offset, client: '198.51.100.1' }));
const HITS = [...(await fc.sample(anyHit, { seed: 7, numRuns: 4000 })), ...PAUSING];

test.each([
  ['everything', 0, 49, false],
  ['a period that cuts visits', 5, 30, false],
  ['a period inside a visit', 3, 3.25, false],
  ['a period that starts just before midnight', 14.75, 39.25, false],
  ['one application', 5, 30, true],
])('reports agree with each other, with SQL and with their drill-downs: %s', async (_, firstHour, endHour, isShop) => {
  const site = await TestSite.create({
    settings: { ticketEncoding: 'plain' },
    applications: ['/', '/shop'].map((root, at) => ({
      name: ['Root', 'Shop'][at],
      root,
      host: '',
      truncateTopDirectory: false,
    })),
    queryParameters: ['q', 'tag'].map((name) => ({ name, multiValued: name === 'tag', applicationIds: null })),
  });
  for (const half of [HITS.slice(2000), HITS.slice(0, 2000)]) await site.import(w3c(half));
  const [from, to] = [NINE + firstHour * 3600, NINE + endHour * 3600];
  const filter = {
    siteId: site.config.id,
    from,
    to,
    applicationId: isShop ? site.config.applications[1].id : undefined,
  };
  const inPeriod = (column) => `${column} >= '${sqlTime(from)}' AND ${column} < '${sqlTime(to)}'`;
  const inApplication = isShop ? `Application = 'Shop'` : 'true';
  const requests = `FROM RequestLog WHERE ${inPeriod('Time')} AND ${inApplication}`;
  const [expected] = site.rows(`SELECT * FROM
    (SELECT sum(HitsCount) hits, sum(TotalBytesSent) bytesSent FROM HitsByOutcome WHERE ${inPeriod('QuarterHour')} AND ${inApplication}),
    (SELECT count(*) requests, count(DISTINCT UserKey) users ${requests}),
    (SELECT count(*) visits FROM VisitInfo WHERE ${inPeriod('FirstTimeStamp')}
      AND VisitNum IN (SELECT VisitNum FROM RequestLog WHERE ${inApplication}))`) as Record<string, number>[];
  expect((await site.call('reports.overview', filter)).totals).toEqual(expected);
  expect(await lines(site, 'pages', 'path requests visits users', { ...filter, limit: 40 })).toEqual(
    site.values(`SELECT concat_ws(' ', Path, count(*), count(DISTINCT VisitNum), count(DISTINCT UserKey)) ${requests}
      GROUP BY Path ORDER BY count(*) DESC, Path LIMIT 40`),
  );
  expect((await lines(site, 'usage', 'users', { ...filter, by: 'hour' })).map(Number).filter(Boolean)).toEqual(
    site.values(`SELECT count(DISTINCT UserKey) ${requests} GROUP BY substr(Time, 1, 13)`),
  );

  expect(await lines(site, 'usage', 'users', filter)).toEqual(
    site.values(`SELECT count(DISTINCT UserKey) || '' ${requests} GROUP BY date(Time)`),
  );

  const partial = ['crawlers', 'failing-urls', 'visits-by-user', 'paths'];
  for (const name of REPORT_NAMES) {
    for (const by of REPORTS[name].by.length > 0 ? REPORTS[name].by : [undefined]) {
      const { rows, totals, drillKeys } = await report(site, name, { ...filter, by });
      for (const key of Object.keys(expected).filter((one) => one in totals)) {
        const isPeople = name === 'buyer-visits' && key === 'users';
        if (!partial.includes(name) && !isPeople) expect(totals[key], `${name} ${key}`).toBe(expected[key]);
        if (key !== 'users')
          expect(
            rows.reduce((sum, row) => sum + Number(row[key]), 0),
            `${name} ${key}`,
          ).toBe(totals[key] ?? 0);
      }
      for (const [at, drillKey] of drillKeys.slice(0, 4).entries()) {
        const count =
          drillKey === null ? 0 : (await site.call('reports.visits', { ...filter, name, by, drillKey })).count;
        const { parameter, value, visits } = rows[at];
        const withValue = `SELECT count(DISTINCT VisitNum) FROM QueryStringValue
          WHERE Name = '${parameter}' AND Value = '${value}' AND ${inPeriod('Time')} AND ${inApplication}`;
        expect(count, `${name} row ${at}`).toBe(parameter ? site.values(withValue)[0] : (visits ?? 0));
      }
    }
  }
});

test('reports are whole and consistent during an import', async () => {
  const site = await TestSite.create();
  site.tuning = { commitMilliseconds: 0 };
  const workspace = new Workspace(site.workspace.directory);
  onTestFinished(() => workspace.close());
  const totalsOf = async (name) =>
    (await dispatch('reports.run', { siteId: site.config.id, name }, site.context({ workspace }))).totals;
  const paths = [0, 1, 2, 3].map((part) => site.write(`${part}.log`, w3c(HITS.slice(part * 1000, part * 1000 + 1000))));
  const running = site.importPaths(paths);
  const seen = new Set();
  for (let isDone = false; !isDone;) {
    isDone = await Promise.race([
      running.then(() => true),
      new Promise<boolean>((resolve) => setImmediate(resolve, false)),
    ]);
    const usage = await totalsOf('usage');
    const [pages, entries] = await Promise.all([totalsOf('pages'), totalsOf('entry-pages')]);
    const again = await totalsOf('usage');
    if (again.hits === usage.hits)
      expect({ ...pages, ...entries }).toEqual({ requests: usage.requests, users: usage.users, visits: usage.visits });
    seen.add(usage.hits);
  }
  await running;
  expect((await totalsOf('usage')).hits).toBe(4000);
  expect([...seen].some((hits) => Number(hits) > 0 && Number(hits) < 4000)).toBe(true);
});
