import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rangeTarget } from '../../shared/deletionTask.ts';
import { TestWorkspace } from '../core/testing/testWorkspace.ts';
import { TestCli } from './testing/runCli.ts';

const TIMES = ['2020-03-01 22:59:59', '2020-03-01 23:00:00', '2020-03-03 12:00:00', '2020-03-04 12:00:00'];
const LOG = `#Fields: date time cs-uri-stem\n${TIMES.map((time, index) => `${time} /${index}\n`).join('')}`;

async function imported() {
  const files = new TestWorkspace();
  const site = await files.addSite({ settings: { timeZone: 'Europe/Berlin' } });
  await files.call('imports.run', { siteIds: [site.id], paths: [files.write('a.log', LOG)] });
  const paths = () => files.values('SELECT Path FROM RequestLog ORDER BY Path');
  return { files, site, paths, cli: new TestCli(join(files.directory, 'workspace')) };
}

test('delete takes one target, in the days of the site', { timeout: 60_000 }, async () => {
  const { cli, paths } = await imported();
  expect((await cli.run('delete')).status).toBe(2);
  expect((await cli.run('delete', '1', '--all')).status).toBe(2);
  expect(await cli.json('delete', '--all', '--dry-run')).toMatchObject({ hits: 4 });
  expect(await cli.json('delete', '--from', '2020-03-02', '--to', '2020-03-03')).toMatchObject({ hits: 2 });
  expect((await cli.run('reapply')).stdout).toContain('Current rules applied');
  expect(paths()).toEqual(['/0', '/3']);
  expect((await cli.run('delete', '1')).stdout).toBe('Deleted 2 hits (2 requests) from 1 log in 1 import.\n');
});

test('a package deletes by age, and never without a period', async () => {
  const { files, site, paths } = await imported();
  const run = (period: object) =>
    files.call('packages.run', { name: 'Trim', tasks: [{ task: 'deleteData', sites: 'all', ...period }] });
  await expect(run({})).rejects.toThrow('Say what to delete');
  await run({ to: '2020-03-01' });
  expect(paths()).toEqual(['/1', '/2', '/3']);
  expect((await run({ olderThanDays: 30 })).tasks).toMatchObject([{ message: 'Deleted 3 hits.' }]);
  const afterClocksChange = Temporal.Instant.from('2026-03-29T22:30Z');
  expect(rangeTarget(site, { olderThanDays: 1 }, afterClocksChange)).toMatchObject({
    to: Date.UTC(2026, 2, 28, 23) / 1000,
  });
});
