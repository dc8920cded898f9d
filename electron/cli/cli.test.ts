import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestWorkspace } from '../core/testing/testWorkspace.ts';
import { TestCli } from './testing/runCli.ts';

const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0';
const GOOGLEBOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';

const logLine = (day: string, path: string) =>
  `10.0.0.1 - - [${day}/Mar/2026:23:30:00 +0000] "GET ${path} HTTP/1.1" 200 10 "-" "${BROWSER}"\n`;

function setUp() {
  const t = new TestWorkspace();
  return { t, cli: new TestCli(t.workspace.directory) };
}

test('commands that run side by side set up one Default site', async () => {
  const cli = new TestCli();
  await cli.json('app', 'add', 'Shop', '--root', 'shop/');
  await Promise.all([
    cli.json('exclude', 'add', 'fileExpression', '/Examples', '--app', 'shop'),
    cli.json('exclude', 'remove', 'fileType', 'GIF'),
    cli.json('set', 'goodStatusCodes', '200, 206'),
  ]);
  await cli.json('sync');
  const query = `SELECT SiteName, GoodStatusCodes, substr(ExcludeCriteria, 1, 14) AS Criteria
    FROM Site JOIN SiteURL USING (SiteID) WHERE Name = 'Shop'`;
  expect(await cli.json('sql', query)).toEqual([
    { SiteName: 'Default site', GoodStatusCodes: '200,206', Criteria: '/Examples*.jpg' },
  ]);
});

test('wrong usage is 2 and creates nothing; a refused value is 1', async () => {
  const cli = new TestCli();
  for (const args of [['frobnicate'], ['exclude', 'add', 'colour', 'red'], ['set', 'nonsense', '1']]) {
    expect(await cli.run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('error:') });
  }
  expect(existsSync(cli.workspace)).toBe(false);
  expect(await cli.run('set', 'visitTimeoutMinutes', 'soon')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'error: visitTimeoutMinutes cannot be "soon". Use a whole number from 1 to 1440.\n',
  });
});

test('--site chooses among several, and options go before or after the command', async () => {
  const { t } = setUp();
  await t.addSite();
  const blog = await t.addSite({ name: 'Blog' });
  const cli = new TestCli();
  const workspace = ['--workspace', t.workspace.directory];
  expect(await cli.run('app', 'list', ...workspace)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--site'),
  });
  expect(await cli.run(...workspace, '--site', 'blog', 'set', 'excludeCrawlers', 'off')).toMatchObject({ status: 0 });
  expect((await t.call('sites.get', { siteId: blog.id })).settings.excludeCrawlers).toBe(false);
  expect(existsSync(cli.workspace)).toBe(false);
});

test('crawlers test answers each line once, and follows a restore', async () => {
  const cli = new TestCli();
  const answers = async () =>
    (await cli.start(['crawlers', 'test'], `\ufeff${BROWSER}\r\n\n${BROWSER}\r${BROWSER}\n${GOOGLEBOT}`).finished)
      .stdout;
  const [, name] = /^browser\nbrowser\nbrowser\ncrawler\t(.+)\n$/.exec(await answers()) ?? [];
  expect(name).toMatch(/google/i);
  await cli.json('crawlers', 'restore', name.toUpperCase());
  expect(await answers()).toBe('browser\n'.repeat(4));
});

test('sql keeps values exact, and control characters off the terminal', async () => {
  const cli = new TestCli();
  const query = `SELECT 9007199254740993 AS a, char(27, 155, 10) AS a`;
  expect((await cli.run('sql', query, '--json')).stdout).toBe(
    '[\n{"a":9007199254740993,"a:1":"\\u001b\\u009b\\n"}\n]\n',
  );
  expect((await cli.run('sql', query)).stdout).toBe('               a  a\n9007199254740993  \\u001b\\u009b\\u000a\n');
});

test('sql streams, and ends quietly when its reader leaves', async () => {
  const cli = new TestCli();
  const numbers = 'WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n';
  expect(await cli.json('sql', `${numbers} LIMIT 2000`)).toHaveLength(2000);
  const { child, finished } = cli.start(['sql', numbers]);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await finished).toMatchObject({ status: 0, stderr: '' });
});

test("import reads dates in the site's zone, and a missing file fails it without losing the others", async () => {
  const { t, cli } = setUp();
  await t.addSite({ settings: { timeZone: 'Europe/Berlin' } });
  const log = t.write('access.log', logLine('01', '/a') + logLine('02', '/b') + logLine('03', '/c.gif'));
  expect(await cli.json('import', log, '--to', '2026-03-02')).toMatchObject({
    status: 'completed',
    outcomes: { request: 1, outOfRange: 2 },
  });

  const { status, stdout, stderr } = await cli.run('import', join(t.directory, 'missing.log'), log);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: .*missing\.log/m);
  expect(stdout).toMatch(/Page requests +1 /);
  expect(await cli.json('imports')).toMatchObject([{ status: 'failed' }, { status: 'completed' }]);
});

test.each(['SIGINT', 'SIGTERM'])('%s cancels an import, which says what it has stored', async (signal) => {
  const { t, cli } = setUp();
  const log = t.write('access.log', logLine('01', '/a').repeat(1_000_000));
  const { child, finished } = cli.start(['import', log, '--json']);
  const imports = t.workspace.warehouse.prepare('SELECT count(*) FROM Import').pluck();
  await expect.poll(() => imports.get(), { interval: 2, timeout: 30_000 }).toBe(1);
  child.kill(signal);
  const { status, stdout } = await finished;
  const cancelled = JSON.parse(stdout);
  expect([status, cancelled.status]).toEqual([1, 'cancelled']);
  expect(await cli.json('import', log)).toMatchObject({ lines: 1_000_000 - cancelled.lines });
});
