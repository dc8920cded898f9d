import { expect, test } from 'vitest';
import { GOOGLEBOT, NINE, TestSite, w3c } from '../testing/logs.ts';

test("a crawler's agents share a row of totals, which goes only with its own import and quarter hour", async () => {
  const site = await TestSite.create();
  const hits = (path) =>
    w3c([0, 1, 2, 900, 901].map((second) => ({ path, time: NINE + second, agent: `${GOOGLEBOT} v${second}` })));
  const totals = () => site.rows('SELECT Hits, Sent FROM HitTotal ORDER BY ID').map(Object.values).join(' ');
  const { importId } = await site.import(hits('/a'));
  await site.import(hits('/b'));
  expect(totals()).toBe('3,300 2,200 3,300 2,200');

  await site.call('deletion.run', { kind: 'import', importId });
  expect(totals()).toBe('3,300 2,200');
  await site.call('deletion.run', { kind: 'range', siteId: site.config.id, from: NINE, to: NINE + 900 });
  expect(totals()).toBe('2,200');
});
