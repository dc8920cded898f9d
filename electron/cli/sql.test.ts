import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NINE, TestSite, w3c } from '../core/testing/logs.ts';
import { TestCli } from './testing/runCli.ts';

/** Prints a thousand rows, and then never comes back from SQLite. */
const RUNAWAY = 'WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n WHERE i <= 1000';

test('sql prints CSV', async () => {
  const { stdout } = await new TestCli().run(
    'sql',
    `SELECT -1 AS a, 'x,y' AS b, '=1' AS c, NULL AS d`,
    '--format',
    'csv',
  );
  expect(stdout).toBe(`a,b,c,d\n-1,"x,y",'=1,\n`);
});

test('Ctrl+C ends a runaway query', async () => {
  const { child, finished } = new TestCli().start(['sql', RUNAWAY]);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  await finished;
  expect(child.signalCode).toBe('SIGINT');
});

test("export reads dates in the site's zone, and names what it cannot do", async () => {
  const site = await TestSite.create({ settings: { timeZone: 'Asia/Kolkata' } });
  await site.import(w3c([{}, { time: NINE + 10 * 3600 }]));
  const cli = new TestCli(site.workspace.directory);
  const file = join(site.directory, 'a.parquet');
  expect(await cli.json('export', 'visits', file, '--to', '2026-03-02')).toEqual({ file, rows: 1 });
  expect((await cli.run('export', 'requests', file, '--app', 'None')).stderr).toContain('no application named');
  expect((await cli.run('export', 'requests', join(file, 'b.parquet'))).stderr).toContain('cannot be written');
});
