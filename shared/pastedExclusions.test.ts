import { expect, test } from 'vitest';
import { readPastedNames } from './pastedExclusions.ts';
import type { ExcludeCategory } from './site.ts';

test.each<[ExcludeCategory, string, string[]]>([
  [
    'host',
    '\ufeffAddress\r\n"10.0.0.1"\toffice\r\n\r\n# a, b\r10.0.0.5 - 10.0.0.9 # lab',
    ['bad', '10.0.0.1', 'bad', '10.0.0.5-10.0.0.9'],
  ],
  ['host', '10.0.0.1 ::1; ::ffff:10.0.0.1,,10.0.0.0 255.0.0.0', ['10.0.0.1', '::1', 'duplicate', 'bad']],
  ['fileType', '*.PDF zip, gif;.pdf', ['.pdf', '.zip', 'duplicate', 'duplicate']],
  ['fileExpression', '- /a /b\n/my docs\n/c#d', ['/a', '/b', 'bad', '/c#d']],
  ['crawler', 'Acme Probe; Foo/1 (a; b, c),"x, y"', ['Acme Probe', 'Foo/1 (a; b, c)', 'x, y']],
])('a pasted %s list', (category, text, expected) => {
  const { names } = readPastedNames(text, category, [{ category: 'fileType', name: '.gif', applicationIds: null }]);
  expect(names.map(({ name, verdict }) => name ?? verdict)).toEqual(expected);
});

test('too long a list is refused whole', () => {
  expect(readPastedNames('a=1\n'.repeat(2001), 'query', [])).toEqual({
    names: [],
    problem: expect.stringContaining('2,000'),
  });
});
