import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { PackageTask } from '../../../shared/packages.ts';
import { DEFAULT_SERVER } from '../../../shared/topology.ts';
import { TestCli } from '../../cli/testing/runCli.ts';
import { TestSite, w3c } from '../testing/logs.ts';

const SYNC: PackageTask = { task: 'synchronize' };
const packageText = (tasks: string) =>
  `{ "format": "winnow-package", "version": 1, "name": "Nightly",\n"tasks": [\n${tasks}\n] }`;

test('relative paths start at the file, and stay relative when it is saved again', async () => {
  const t = await TestSite.create();
  const log = t.write('logs/a.log', w3c([{ path: '/a' }]));
  const text = packageText('{ "task": "importLogs", "sites": ["shop"], "paths": ["../logs/a.log"] },');
  const file = t.write('jobs/nightly.json', `\ufeff${text.replaceAll('\n', '\r\n')}`);
  const content = await t.call('packages.read', { file });
  expect(content.tasks).toMatchObject([{ paths: [log] }]);
  expect(await t.call('packages.run', content)).toMatchObject({
    status: 'completed',
    tasks: [{ message: '1 request in 1 line.' }],
  });

  await t.call('packages.write', { file, package: { ...content, tasks: [SYNC, ...content.tasks] } });
  expect(JSON.parse(readFileSync(file, 'utf8')).tasks).toEqual([
    SYNC,
    { task: 'importLogs', sites: ['shop'], paths: ['../logs/a.log'] },
  ]);
});

test('a broken file gets its place and cause', async () => {
  const t = await TestSite.create();
  const importing = (keys: string) => packageText(`{ "task": "importLogs", ${keys} }`);
  const cases: [string | Buffer, string][] = [
    ['', 'line 1: This is not a Winnow package'],
    ['{ "name": "x" }', 'line 1: This is not a Winnow package'],
    [packageText('').replace('1', '2'), 'line 1: version: A newer version'],
    [packageText('{ "task": "synchronize" }\n{ "task": "synchronize" }'), 'line 4: A comma is missing'],
    [packageText('{ "task": "dance" }'), 'line 3: tasks[0].task: Write a task as'],
    [importing('"site": ["Shop"]'), 'line 3: tasks[0].site: There is no such key'],
    [importing('"paths": []'), 'line 3: tasks[0].sites is missing'],
    [importing('"sites": "Shop"'), 'tasks[0].sites: Write "all", or a list'],
    [importing('"sites": "all", "sites": "all"'), 'line 3: "sites" is given twice'],
    [importing('"sites": "all", "paths": ["D:\\logs"]'), 'line 3: Write each backslash twice'],
    [importing('"sites": "all", "paths": ["D:\\temp"]'), 'write each backslash twice'],
    [Buffer.from(`\ufeff${packageText('')}`, 'utf16le'), 'Save the file as UTF-8'],
    [packageText('['.repeat(100_000)), 'nested more than'],
    [' '.repeat(5 << 20), 'larger than 4 MB'],
  ];
  for (const [text, message] of cases) {
    await expect(t.call('packages.read', { file: t.write('p.json', text) })).rejects.toThrow(message);
  }
});

test('no task runs unless all can', async () => {
  const t = await TestSite.create();
  const cases: [PackageTask, string][] = [
    [
      { task: 'importLogs', sites: ['Blog'], paths: ['a'] },
      'Task 2 (Web server log import): There is no site named "Blog"',
    ],
    [{ task: 'importLogs', sites: 'all', paths: ['a'], from: '1/2/2026' }, '"1/2/2026" is not a date'],
    [{ task: 'importLogs', sites: 'all' }, '"Shop" has no web server with a log folder'],
  ];
  for (const [task, message] of cases) {
    await expect(t.call('packages.run', { name: 'P', tasks: [SYNC, task] })).rejects.toThrow(message);
  }
  expect(t.count('TaskHistory')).toBe(0);
});

test('a failed or cancelled task stops the rest', async () => {
  const t = await TestSite.create();
  const tasks: PackageTask[] = [
    SYNC,
    { task: 'importLogs', sites: 'all', paths: [join(t.directory, 'gone.log')] },
    SYNC,
  ];
  expect(await t.call('packages.run', { name: 'P', tasks })).toMatchObject({
    status: 'failed',
    tasks: [
      { status: 'completed' },
      { status: 'failed', message: expect.stringContaining('gone.log') },
      { status: 'notRun' },
    ],
  });
  const cancel = new AbortController();
  const context = { signal: cancel.signal, onPackageTask: (index: number) => index === 1 && cancel.abort() };
  expect(await t.call('packages.run', { name: 'P', tasks }, context)).toMatchObject({
    status: 'cancelled',
    tasks: [{ status: 'completed' }, { status: 'cancelled' }, { status: 'notRun' }],
  });
});

test("the command line builds a package and runs it, with dates in the site's zone", { timeout: 60_000 }, async () => {
  const t = await TestSite.create({ settings: { timeZone: 'Asia/Tokyo' } });
  t.write(
    'logs/a.log',
    w3c([
      { time: '2026-03-01 14:59:59', path: '/early' },
      { time: '2026-03-01 15:00:00', path: '/in' },
    ]),
  );
  await t.save({ servers: [{ ...DEFAULT_SERVER, name: 'web1', logDirectory: join(t.directory, 'logs') }] });
  const cli = new TestCli(t.workspace.directory);
  const file = join(t.directory, 'nightly.json');
  expect((await cli.run('sync', '--dry-run')).stdout).toContain('Shop\n  Add the site\n');
  await cli.json('package', 'new', file);
  await cli.json('package', 'add', 'import', file, '--from', '2026-03-02');
  expect(await cli.json('run', file)).toMatchObject({ name: 'nightly', status: 'completed' });
  expect(t.values('SELECT Path FROM RequestLog')).toEqual(['/in']);

  expect(await cli.run('package', 'new', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
  await cli.json('package', 'add', 'import', file, join(t.directory, 'gone.log'));
  expect(await cli.run('run', file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/error: Task 2: .*gone\.log/),
  });
});
