import { expect, test } from 'vitest';
import { runImport } from '../import/runImport.ts';
import { NINE, steadyHits, TestSite, w3c } from '../testing/logs.ts';
import { prepareAfterTask } from './prepare.ts';

const visit = (hour, cookie, more = {}) => ({ time: NINE + hour * 3600, cookie, ...more });
const LOG = w3c([
  visit(0, 'MSCSProfile=%7BP1%7D'),
  visit(1, 'MSCSProfile=%7BP1%7D; MSCSAuth=Member'),
  visit(2, 'MSCSProfile=P2; MSCSAuth=MEMBER'),
  visit(3, 'MSCSProfile=once'),
  visit(4, 'MSCSProfile=browser'),
  visit(5, 'MSCSProfile=browser'),
  visit(6, '-'),
  visit(7, '-', { query: 'MSCSProfile=inquery' }),
]);
const ORDERS = `OrderID,RegisteredUserID,Date,Total,Currency
1,{MEMBER},2026-03-02,0.10,EUR
2,p1,2026-03-02,0.20,EUR
3,member,2026-03-02,5.00,USD
4,once,2026-03-02,14.75,EUR
5,unseen,2026-03-02,1.00,EUR
6,,2026-03-02,2.00,EUR
`;

test.each([
  ['logs', 'profiles', 'orders'],
  ['orders', 'profiles', 'logs'],
])('Buyer Visits follows by itself from %s, %s and %s', async (...order) => {
  const site = await TestSite.create({ settings: { ticketEncoding: 'plain' } });
  const siteId = site.config.id;
  const steps = {
    logs: () => site.call('imports.run', { siteIds: [siteId], paths: [site.write('a.log', LOG)] }),
    profiles: () =>
      site.call('commerce.importProfiles', {
        siteId,
        path: site.write('p.csv', 'UserID,Country\nBrowser,DE\nabsent,GB\n'),
      }),
    orders: () => site.call('commerce.importOrders', { siteId, path: site.write('o.csv', ORDERS) }),
  };
  for (const step of order) await steps[step]();
  const buyers = () =>
    site.values(
      `SELECT concat_ws(' | ', BuyerType, UserType, Currency, UserCount, VisitCount, SalesCount, Revenue) FROM BuyerVisits`,
    );
  expect(buyers()).toEqual([
    'Non-buyer | Registered | 1 | 2 | 0 | 0.0',
    'Non-buyer | Anonymous | 2 | 2 | 0 | 0.0',
    'First-time buyer | Anonymous | EUR | 2 | 1 | 3 | 17.75',
    'Repeat buyer | Registered | EUR | 1 | 3 | 2 | 0.3',
    'Repeat buyer | Registered | USD | 0 | 0 | 1 | 5.0',
  ]);
  expect(site.values(`SELECT RegisteredUserID || ' ' || VisitCount FROM VisitsByUser ORDER BY 1`)).toEqual([
    'browser 2',
    'member 2',
    'once 1',
    'p1 1',
  ]);

  await site.call('deletion.run', { kind: 'import', importId: 1 });
  expect(site.count('VisitsByUser')).toBe(0);
  expect(site.values('SELECT total(VisitCount) FROM BuyerVisits')).toEqual([0]);
});

test('it follows an import whose pages are still on their way to the disk', async () => {
  const site = await TestSite.create();
  const request = { siteIds: null, paths: [site.write('long.log', w3c(steadyHits(3000)))] };
  const tuning = { chunkBytes: 20_000, commitMilliseconds: 0 };
  const { visits } = await runImport(request, site.context(), { tuning, followUp: prepareAfterTask });
  expect(visits).toBeGreaterThan(0);
  expect(site.values('SELECT VisitCount FROM BuyerVisits')).toEqual([visits]);
});

test('it runs only when something has changed, or when asked', async () => {
  const site = await TestSite.create();
  const runs = () => site.count(`TaskHistory WHERE Task = 'Report preparation'`);
  await site.call('sync.run', {});
  expect(runs()).toBe(0);
  await site.import(LOG);
  await site.call('sync.run', {});
  await site.call('sync.run', {});
  expect(runs()).toBe(1);
  await site.call('reports.prepare', {});
  expect([runs(), site.count('VisitsByUser'), site.values('SELECT VisitCount FROM BuyerVisits')]).toEqual([2, 0, [8]]);
});
