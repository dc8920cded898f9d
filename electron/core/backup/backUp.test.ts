import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestCli } from '../../cli/testing/runCli.ts';
import { steadyHits, TestSite, w3c } from '../testing/logs.ts';

test('a backup in mid-write holds what was committed, and its keys for the owner only', async () => {
  const site = await TestSite.create();
  await site.import(w3c(steadyHits(50)));
  site.write('workspace/site-1.keys', JSON.stringify({ format: 'winnow-keys', version: 1, keys: [] }));
  site.workspace.warehouse.exec('BEGIN IMMEDIATE; UPDATE TaskHistory SET Description = 7');
  const backup = join(site.directory, 'backups', 'first one');
  const { status, stderr } = await new TestCli(site.workspace.directory).run('backup', backup);

  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('site-1.keys') });
  expect(readdirSync(backup).toSorted()).toEqual(['Crawler.ini', 'admin.db', 'site-1.keys', 'warehouse.db']);
  if (process.platform !== 'win32') expect(statSync(join(backup, 'site-1.keys')).mode & 0o777).toBe(0o600);
  const counts =
    'SELECT count(*) AS requests, (SELECT count(*) FROM TaskHistory WHERE Description = 7) AS uncommitted FROM RequestLog';
  expect(await new TestCli(backup).json('sql', counts)).toEqual([{ requests: 50, uncommitted: 0 }]);
});

test('a backup overwrites nothing, and a cancelled one leaves nothing', async () => {
  const site = await TestSite.create();
  const file = site.write('taken/notes.txt', 'mine');
  await expect(site.call('workspace.backUp', { directory: file })).rejects.toThrow('It is a file');
  for (const directory of [join(file, '..'), site.workspace.directory]) {
    await expect(site.call('workspace.backUp', { directory })).rejects.toThrow('not empty');
  }
  expect(readFileSync(file, 'utf8')).toBe('mine');
  const directory = join(site.directory, 'cancelled');
  await expect(site.call('workspace.backUp', { directory }, { signal: AbortSignal.abort() })).rejects.toThrow(
    'cancelled',
  );
  expect(readdirSync(directory)).toEqual([]);
});

test('damage that shows only later is named, and is not backed up', async () => {
  const site = await TestSite.create();
  await site.import(w3c(steadyHits(50)));
  const { warehouse, directory } = site.workspace;
  const roots = site.values(
    `SELECT rootpage FROM sqlite_schema WHERE rootpage > 0 AND tbl_name LIKE '%Request%'`,
  ) as number[];
  site.workspace.close();
  const bytes = readFileSync(warehouse.name);
  for (const root of roots) bytes.fill(0xff, (root - 1) * 16384, root * 16384);
  writeFileSync(warehouse.name, bytes);
  const backup = join(site.directory, 'backup');
  const log = site.write('more.log', w3c(steadyHits(5, 10, 50)));
  for (const args of [
    ['sql', 'SELECT * FROM RequestLog'],
    ['import', log],
    ['backup', backup],
  ]) {
    expect(await new TestCli(directory).run(...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('The workspace is damaged'),
    });
  }
  expect(readdirSync(backup)).toEqual([]);
});
