import { readFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { GOOGLEBOT, NINE, steadyHits, TestSite, w3c } from '../testing/logs.ts';

test('a deletion says how much goes, mends the visits around it and leaves no trace', async () => {
  const site = await TestSite.create();
  await site.import(w3c([{ time: NINE }, { time: NINE + 3600 }]));
  const middle = w3c([
    { time: NINE + 1800, path: '/private-page', query: 'private-query' },
    { time: NINE + 1801, agent: GOOGLEBOT },
  ]);
  const { importId } = await site.import(middle);
  expect(site.count('VisitInfo')).toBe(1);

  const size = {
    hits: 2,
    requests: 1,
    orders: 0,
    profiles: 0,
    files: 1,
    imports: 1,
    firstTime: NINE + 1800,
    lastTime: NINE + 2699,
  };
  expect(await site.call('deletion.preview', { kind: 'import', importId })).toEqual(size);
  expect(await site.call('deletion.run', { kind: 'import', importId })).toMatchObject(size);
  expect(site.count('VisitInfo')).toBe(2);
  expect(await site.call('imports.list', {})).toHaveLength(1);
  expect(readFileSync(site.workspace.warehouse.name, 'latin1')).not.toContain('private-');
  await expect(site.call('deletion.run', { kind: 'import', importId })).rejects.toThrow(
    `There is no import ${importId}.`,
  );
  expect((await site.import(middle)).lines).toBe(2);
});

test('a range keeps to its site and to quarter hours', async () => {
  const site = await TestSite.create();
  const other = await site.addSite({ name: 'Other' });
  await site.import(w3c(steadyHits(4, 900)), { siteIds: null });
  await expect(site.call('deletion.run', { kind: 'range', siteId: other.id, from: NINE + 60 })).rejects.toThrow(
    'quarter hour',
  );
  await site.call('deletion.run', { kind: 'range', siteId: other.id, from: NINE + 900, to: NINE + 2700 });
  expect(site.values(`SELECT Path FROM RequestLog WHERE SiteName = 'Other'`)).toEqual(['/page0', '/page3']);
  await site.call('sites.remove', { siteId: other.id });
  await site.call('deletion.run', { kind: 'everything', siteId: other.id });
  expect(site.values('SELECT SiteName FROM RequestLog')).toEqual(Array(4).fill('Shop'));
});

test('visits that an import closed join again when it is deleted', async () => {
  const site = await TestSite.create();
  await site.import(w3c([{ time: NINE }, { time: NINE + 120 }]));
  await site.save({ settings: { whenImportIsComplete: 'close' } });
  const { importId } = await site.import(w3c([{ time: NINE + 60, client: '192.0.2.2' }]));
  expect(site.count('VisitInfo')).toBe(3);
  await site.call('deletion.run', { kind: 'import', importId });
  expect(site.count('VisitInfo')).toBe(1);
});

test('current rules reach past imports whose files were renamed, compressed or grown, and spare those that are gone', async () => {
  const site = await TestSite.create();
  const texts = [0, 1, 2].map((day) => w3c(steadyHits(10, 10, day * 100)));
  const paths = texts.map((text, day) => site.write(`logs/${day}.log`, text));
  const { importId } = await site.importPaths(paths);
  for (const path of paths) rmSync(path);
  site.write('logs/old/first.gz', gzipSync(texts[0]));
  site.write('logs/second.log', w3c(steadyHits(15, 10, 100)));
  await site.save({ exclusions: [{ category: 'fileExpression', name: 'page*5', applicationIds: null }] });

  const { result, missing } = await site.call('imports.reapply', { siteId: site.config.id });
  expect(missing).toEqual([paths[2]]);
  expect(result).toMatchObject({ status: 'completed', lines: 20, outcomes: { request: 18, fileExpression: 2 } });
  expect(site.values(`SELECT Path FROM RequestLog WHERE Path LIKE '%5'`)).toEqual(['/page205']);
  expect(site.values('SELECT CountOfRequest FROM VisitInfo')).toEqual([28]);
  expect(await site.call('deletion.preview', { kind: 'import', importId })).toMatchObject({ hits: 30 });
});

test('a cancelled revision changes nothing', async () => {
  const site = await TestSite.create();
  await site.import(w3c(steadyHits(10)));
  await site.save({ settings: { goodMethods: ['PUT'] } });
  const controller = new AbortController();
  const context = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(site.call('imports.reapply', { siteId: site.config.id }, context)).rejects.toThrow(
    'nothing was changed',
  );
  await expect(site.call('deletion.run', { kind: 'everything', siteId: null }, context)).rejects.toThrow(
    'nothing was changed',
  );
  expect([site.count('RequestLog'), site.count('VisitInfo')]).toEqual([10, 1]);
});

test('reapplying counts a malformed line once, though several imports took parts of its file', async () => {
  const site = await TestSite.create();
  const path = site.write('logs/a.log', `${w3c(steadyHits(4))}not a hit\r\n`);
  await site.importPaths([path], { to: NINE + 15 });
  await site.importPaths([path]);
  const { result } = await site.call('imports.reapply', { siteId: site.config.id });
  expect(result).toMatchObject({ lines: 5, outcomes: { request: 4, malformed: 1 } });
});
