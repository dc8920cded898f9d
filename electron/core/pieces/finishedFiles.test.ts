import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findFiles } from '../logs/findLogs.ts';
import { areReportsStale, prepareReports } from '../preparation/prepare.ts';
import { NINE, steadyHits, TestSite, w3c, w3cLine } from '../testing/logs.ts';
import { formatsOfFinished } from './finishedFiles.ts';

test('a file is passed over only while it is unchanged and the site has all of it', async () => {
  const site = await TestSite.create();
  const path = site.write('logs/é [1].log', w3c(steadyHits(10)));
  const finished = (siteId = site.config.id) => formatsOfFinished(site.workspace.warehouse, siteId, findFiles([path]));
  expect(finished()).toEqual([null]);

  expect((await site.importPaths([path], { to: NINE + 30 })).lines).toBe(10);
  expect(finished()).toEqual([null]);
  await site.call('deletion.run', { kind: 'everything', siteId: null });

  await site.importPaths([path]);
  expect([finished(), finished(site.config.id + 1)]).toEqual([['W3C extended'], [null]]);
  expect((await site.importPaths([path])).files).toMatchObject([{ status: 'unchanged', format: 'W3C extended' }]);

  appendFileSync(path, w3cLine({ time: NINE + 1000 }));
  expect(finished()).toEqual([null]);
  expect((await site.importPaths([path])).lines).toBe(1);

  await site.call('deletion.run', { kind: 'range', siteId: site.config.id, from: NINE, to: NINE + 900 });
  expect(finished()).toEqual([null]);
  expect((await site.importPaths([path])).outcomes.request).toBe(10);
});

test('an import that read nothing leaves the reports as fresh or as stale as they were', async () => {
  const site = await TestSite.create();
  const path = site.write('logs/a.log', w3c(steadyHits(3)));
  await site.importPaths([path]);
  await site.importPaths([path]);
  expect(areReportsStale(site.workspace.warehouse)).toBe(true);
  await prepareReports(site.workspace);
  await site.importPaths([path]);
  expect(areReportsStale(site.workspace.warehouse)).toBe(false);
});

test('the history lists every file that gave lines or has a message, and counts the unchanged ones past 100', async () => {
  const site = await TestSite.create();
  const write = (day) => site.write(`logs/${day + 1000}.log`, w3c([{ time: NINE + day * 86_400 }]));
  const paths = Array.from({ length: 130 }, (_, day) => write(day));
  await site.importPaths(paths);
  const result = await site.importPaths([...paths, write(130), site.write('logs/empty.log', w3c([]))]);
  expect(result.files).toHaveLength(132);

  const [second, first] = await site.call('imports.list', {});
  expect([first.files.length, first.unlistedFiles]).toEqual([130, undefined]);
  expect(second).toEqual({ ...result, files: result.files.toSpliced(100, 30), unlistedFiles: 30 });
});
