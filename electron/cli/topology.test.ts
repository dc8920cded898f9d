import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applicationHost } from '../core/testing/applicationHost.ts';
import { temporaryDirectory } from '../core/testing/testWorkspace.ts';
import { TestCli } from './testing/runCli.ts';

const SLOW = { timeout: 60_000 };

test('server edit changes only the fields that are given', SLOW, async () => {
  const cli = new TestCli();
  const options = '--machine M --log-type ncsa --log-code-page 1252 --url-code-page 932 --local-domain Example.com';
  const added = await cli.json(
    'server',
    'add',
    'Web',
    ...options.split(' '),
    '--index-files',
    'a.htm, b.htm',
    '--binding',
    'http/*',
  );
  expect(added).toMatchObject({
    machine: 'M',
    logType: 'ncsa',
    logCodePage: 'windows-1252',
    urlCodePage: 'shift_jis',
    localDomain: 'example.com',
    indexFiles: ['a.htm', 'b.htm'],
    bindings: [{ port: 80 }],
  });
  expect(await cli.json('server', 'edit', 'web', '--name', 'New', '--binding', '')).toEqual({
    ...added,
    name: 'New',
    bindings: [],
  });
});

test('IIS sites, truncation and query parameters', SLOW, async () => {
  const cli = new TestCli();
  const config = join(temporaryDirectory(), 'applicationHost.config');
  writeFileSync(config, applicationHost());
  expect(await cli.run('iis', 'read', config)).toMatchObject({ status: 2, stderr: expect.stringContaining('--all') });
  expect(await cli.run('iis', 'read', config, 'storefront')).toMatchObject({
    stdout: 'Added the server "Storefront".\nAdded the application "shop" at /shop.\n',
    stderr: expect.stringContaining('net.tcp'),
  });
  await cli.json('app', 'edit', 'shop', '--truncate-top-directory');
  expect(await cli.json('app', 'edit', 'shop', '--name', 'Shop')).toMatchObject({ truncateTopDirectory: true });
  expect(await cli.json('app', 'edit', 'Root', '--host', '')).toMatchObject({ truncateTopDirectory: false });
  await cli.json('parameter', 'add', 'q');
  await cli.json('parameter', 'add', 'tag', '--multiple', '--app', 'shop');
  expect(await cli.json('parameter', 'remove', 'Q')).toMatchObject([
    { name: 'tag', multiValued: true, applications: ['Shop'] },
  ]);
  expect((await cli.run('app', 'remove', 'shop')).stderr).toContain('query parameter tag went');
});
