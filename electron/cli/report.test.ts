import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPORT_NAMES } from '../../shared/reports.ts';
import { NINE, TestSite, w3c } from '../core/testing/logs.ts';
import { TestCli } from './testing/runCli.ts';

test('prints and saves a report', async () => {
  const site = await TestSite.create({ settings: { timeZone: 'Asia/Kolkata' } });
  // The last is at 00:30 on the next day there.
  await site.import(w3c([{ path: '/a' }, { path: '/logo.gif' }, { path: '/b', time: NINE + 10 * 3600 }]));
  const cli = new TestCli(join(site.directory, 'workspace'));

  expect(await cli.json('report', 'summary-hit-counts', '--to', '2026-03-02')).toMatchObject([
    { day: '2026-03-02', hits: 2, requests: 1, bytesSent: 200 },
  ]);
  expect((await cli.run('report', 'pages', '--limit', '1')).stdout).toContain('The top 1 of 2 rows.');
  const file = join(site.directory, 'pages.html');
  expect(await cli.run('report', 'pages', '--output', file)).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(file, 'utf8')).toContain('<td class="text">/b</td>');
  const overDatabase = await cli.run('report', 'pages', '--output', site.workspace.warehouse.name);
  expect(overDatabase).toMatchObject({ status: 1, stderr: expect.stringContaining('database') });
});

test('lists the reports, and takes an unknown name or variant as wrong usage', async () => {
  const cli = new TestCli();
  expect(await cli.json('report')).toMatchObject(REPORT_NAMES.map((name) => ({ name })));
  expect(await cli.run('report', 'page')).toMatchObject({ status: 2, stderr: expect.stringContaining('pages') });
  expect(await cli.run('report', 'usage', '--by', 'year')).toMatchObject({ status: 2, stdout: '' });
});
