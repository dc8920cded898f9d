import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { combined, NINE, steadyHits, TestSite } from '../testing/logs.ts';

test('a log that grows by lines that a joined copy already gave adds nothing', async () => {
  const site = await TestSite.create();
  await site.importPaths([site.write('access.log', combined(steadyHits(50)))]);
  await site.import(combined([{ path: '/yesterday' }, ...steadyHits(60)]));
  for (const length of [52, 53, 61]) await site.importPaths([site.write('access.log', combined(steadyHits(length)))]);
  expect(site.count('RequestLog')).toBe(62);
});

test('a log that is truncated while its other dates are read loses nothing', async () => {
  const site = await TestSite.create();
  const text = combined(steadyHits(100));
  const path = site.write('access.log', text);
  await site.importPaths([path], { to: NINE + 10 });
  site.tuning = { chunkBytes: 1000 };
  await site.importPaths([path], {}, { onProgress: () => truncateSync(path) });
  await site.import(text);
  expect(site.count('RequestLog')).toBe(100);
});
