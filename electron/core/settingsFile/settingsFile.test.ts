import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_SERVER, parseBinding } from '../../../shared/topology.ts';
import { TestCli } from '../../cli/testing/runCli.ts';
import { TestSite, w3c } from '../testing/logs.ts';
import { toSettingsFile } from './format.ts';

const application = (name: string, root: string) => ({ name, root, host: '', truncateTopDirectory: false });

async function exported() {
  const source = await TestSite.create({
    settings: { visitTimeoutMinutes: 20 },
    applications: [{ ...application('Home', '/'), id: 1 }, application('Blog', '/blog'), application('Store', '/shop')],
    servers: [{ ...DEFAULT_SERVER, name: 'web1', bindings: [parseBinding('https/*:443:www.example.com')] }],
    restoredCrawlers: ['Googlebot'],
  });
  await source.save({
    exclusions: [{ category: 'fileExpression', name: '/Examples', applicationIds: [2] }],
    queryParameters: [{ name: 'q', multiValued: true, applicationIds: [3] }],
  });
  const file = join(source.directory, 'settings.json');
  await source.call('settingsFile.export', { siteId: 1, file });
  return { source, file };
}

test('settings load into another workspace, where imported data stays with its application', async () => {
  const { source, file } = await exported();
  const t = await TestSite.create({
    name: 'Other',
    settings: { retryCount: 9 },
    applications: [application('Old name', '/SHOP')],
  });
  await t.import(w3c([{ path: '/shop/a' }]));

  const changes = await t.call('settingsFile.load', { siteId: 1, file, dryRun: true });
  expect(changes).toContain('Number of retries: from 9 to 3');
  expect(await t.call('sites.get', { siteId: 1 })).toEqual(t.config);
  expect(await t.call('settingsFile.load', { siteId: 1, file, dryRun: false })).toEqual(changes);

  const loaded = await t.call('sites.get', { siteId: 1 });
  const expected = toSettingsFile(source.config);
  expect(toSettingsFile(loaded)).toEqual({ ...expected, applications: expect.arrayContaining(expected.applications) });
  await t.call('sync.run', {});
  expect(t.rows('SELECT SiteName, Application FROM RequestLog')).toEqual([{ SiteName: 'Other', Application: 'Store' }]);
  expect(await t.call('settingsFile.load', { siteId: 1, file, dryRun: true })).toEqual([]);
});

test('a broken file gets its place and cause, and changes nothing', async () => {
  const text = readFileSync((await exported()).file, 'utf8');
  const t = await TestSite.create();
  const cases: [string, string, RegExp][] = [
    ['Minutes": 20', 'Minutes": 0', /line 6: settings\.visitTimeoutMinutes: Too small/],
    ['"/blog"', '"/shop"', /line \d+: applications\[2\]: The application "Blog" is already at/],
    ['https/', 'ftp/', /servers\[0\]: .* is not a binding/],
    ['/Examples', '/My Examples', /exclusions\[0\]: The name cannot hold a space/],
    ['"name": "Store"', '"name": "Shop"', /queryParameters\[0\]: There is no application named "Store"/],
    ['winnow-site-settings', 'winnow-package', /not a Winnow settings file/],
  ];
  for (const [good, bad, message] of cases) {
    const file = t.write('broken.json', text.replace(good, bad));
    await expect(t.call('settingsFile.load', { siteId: 1, file, dryRun: false })).rejects.toThrow(message);
    expect(await t.call('sites.get', { siteId: 1 })).toEqual(t.config);
  }
});

test('the command line exports and loads, and overwrites no file unasked', { timeout: 60_000 }, async () => {
  const { source, file } = await exported();
  const cli = new TestCli();
  await cli.json('site', 'load', file, '--dry-run');
  expect(await cli.json('site', 'list')).toEqual([]);
  await cli.json('site', 'load', file);
  const copy = source.write('copy.json', 'Notes');
  expect(await cli.run('site', 'export', copy)).toMatchObject({ status: 1 });
  await cli.json('site', 'export', copy, '--force');
  expect(readFileSync(copy, 'utf8')).toBe(readFileSync(file, 'utf8'));
});
