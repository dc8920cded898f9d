import { posix, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { steadyHits, w3c } from '../core/testing/logs.ts';
import { TestWorkspace } from '../core/testing/testWorkspace.ts';
import { pathArgument } from './pathArgument.ts';
import { TestCli } from './testing/runCli.ts';

test.each([
  ['C:\\inetpub\\logs\\', 'C:\\inetpub\\logs'],
  ['d:/logs/u_ex2611*.log', 'd:\\logs\\u_ex2611*.log'],
  ['C:\\Journaux d’été\\web 1"', 'C:\\Journaux d’été\\web 1'],
  ['C:"', 'C:\\'],
  ['\\\\web1\\logs$\\W3SVC1"', '\\\\web1\\logs$\\W3SVC1'],
  ['\\\\web1\\logs"', '\\\\web1\\logs\\'],
  ['//web1/logs/a.log', '\\\\web1\\logs\\a.log'],
  ['\\\\?\\C:\\logs\\a.log', '\\\\?\\C:\\logs\\a.log'],
])('on Windows, %s is %s', (text, path) => {
  expect(pathArgument(text, win32)).toBe(path);
});

test('a quote that swallowed later arguments is explained on Windows, and is part of a name elsewhere', () => {
  expect(() => pathArgument('C:\\logs" --dry-run', win32)).toThrow('Leave that backslash out');
  expect(pathArgument('/logs/"a"', posix)).toBe('/logs/"a"');
});

test('import and preview expand wildcards, and a package keeps them for each run', async () => {
  const files = new TestWorkspace();
  const november = (day: number) => files.write(`été 26/u_ex26110${day}.log`, w3c(steadyHits(3, 10, day * 100)));
  const pattern = november(1).replace('01.log', '*.log');
  files.write('été 26/u_ex261201.log', w3c(steadyHits(5, 10, 900)));
  const cli = new TestCli();
  expect(await cli.json('exclude', 'preview', 'fileType', '.pdf', pattern)).toMatchObject({ files: 1 });
  expect(await cli.json('import', pattern)).toMatchObject({ outcomes: { request: 3 } });

  const nightly = `${files.directory}/nightly.json`;
  await cli.json('package', 'new', nightly);
  await cli.json('package', 'add', 'import', nightly, pattern);
  november(2);
  await cli.json('run', nightly);
  expect(await cli.json('sql', 'SELECT count(*) AS n FROM RequestLog')).toEqual([{ n: 6 }]);

  expect(await cli.run('import', `${pattern}.gz`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/u_ex2611\*\.log\.gz.*No file or folder matches it/),
  });
});
