import { symlinkSync } from 'node:fs';
import { join, relative, sep, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { TestWorkspace } from '../testing/testWorkspace.ts';
import { splitPath } from './expandWildcards.ts';
import { findFiles } from './findLogs.ts';

function folderWith(...names: string[]) {
  const files = new TestWorkspace();
  for (const name of names) files.write(join('logs', name), '');
  const folder = join(files.directory, 'logs');
  const find = (pattern: string) =>
    findFiles([join(folder, pattern)]).map(
      ({ path, error }) => error?.message ?? relative(folder, path).replaceAll(sep, '/'),
    );
  return { folder, find };
}

test.each([
  ['C:\\logs\\W3SVC*\\u_ex*.log', 'C:\\', ['logs', 'W3SVC*', 'u_ex*.log']],
  ['\\\\web1\\logs$\\*.log', '\\\\web1\\logs$\\', ['*.log']],
  ['\\\\?\\C:\\logs\\a.log', '\\\\?\\C:\\', ['logs', 'a.log']],
])('the root of %s is no pattern', (path, root, names) => {
  expect(splitPath(path, win32)).toEqual({ root, names });
});

test('wildcards match files and folders, linked ones too', () => {
  const { folder, find } = folderWith(
    'W3SVC1/u_ex261101.log',
    'W3SVC1/u_ex261201.log',
    'W3SVC.txt',
    'old/x/u_ex261102.log',
  );
  symlinkSync(join(folder, 'old/x'), join(folder, 'W3SVC2'), 'junction');
  expect(find('W3SVC*/u_ex2611*.log')).toEqual(['W3SVC1/u_ex261101.log', 'W3SVC2/u_ex261102.log']);
  expect(find('W3SVC*/u_ex261201.log')).toEqual(['W3SVC1/u_ex261201.log']);
  expect(find('W3SVC1/u_ex261?01.log')).toHaveLength(2);
  expect(find('o*')).toEqual(['old/x/u_ex261102.log']);
  expect(find('old/**/*.log')).toEqual(['old/x/u_ex261102.log']);
  expect(find('*/*.gz')).toEqual(['No file or folder matches it.']);
  expect(find('gone/*.log')).toEqual(['No file or folder matches it.']);
  expect(find('gone.log')).toEqual(['It does not exist.']);
});

test.each(['[1]', '[a-z', '{1,2}', '{1..3}', '(1)', '+(1)', '!1', '#1', 'accès à', '$1'])(
  '%s is plain text',
  (text) => {
    const { find } = folderWith(`${text}/${text} a.log`, `${text}/1 a.log`, '1/1 a.log');
    for (const pattern of [`${text}/${text} a.log`, `${text}/${text}*.log`, `${text}*/*${text} ?.log`]) {
      expect(find(pattern)).toEqual([`${text}/${text} a.log`]);
    }
  },
);

test.skipIf(process.platform === 'win32')('a name that exists as typed wins', () => {
  const { find } = folderWith('a?/b*.log', 'a?/b1.log', 'a1/b2.log');
  expect(find('a?/b*.log')).toEqual(['a?/b*.log']);
  expect(find('a?/*1.log')).toEqual(['a?/b1.log']);
});
