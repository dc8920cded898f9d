import { expect, test } from 'vitest';
import { checkExclusionName } from './exclusionNames.ts';
import type { ExcludeCategory } from './site.ts';

type Case = [ExcludeCategory, string, string];

test.each<Case>([
  ['fileType', ' *.GIF ', '.gif'],
  ['fileType', 'tar.gz', '.tar.gz'],
  ['host', 'Build.Example.com.', 'build.example.com'],
  ['host', '10.1.2.3/16', '10.1.0.0/16'],
  ['host', '::ffff:10.1.0.0/112', '10.1.0.0/16'],
  ['host', '2001:0DB8::/32', '2001:db8::/32'],
  ['host', '10.0.0.5-10.0.0.20', '10.0.0.5-10.0.0.20'],
  ['host', '1.2.3.4-static.example.com', '1.2.3.4-static.example.com'],
  ['host', '010.001.*', '10.1.*'],
  ['fileExpression', 'Te?t', 'Te?t'],
  ['fileExpression', '/_vti_bin/*', '/_vti_bin/*'],
  ['query', 'preview=*', 'preview=*'],
  ['crawler', 'Acme Probe', 'Acme Probe'],
])('%s %s is saved as %s', (category, text, name) => {
  expect(checkExclusionName(category, text, [])).toEqual({ name });
  expect(checkExclusionName(category, name, [])).toEqual({ name });
});

test.each<Case>([
  ['host', ' ', 'Type a name'],
  ['host', '10.1', 'four numbers'],
  ['host', '300.1.1.1', 'four numbers'],
  ['host', '10.300.*', 'four numbers'],
  ['host', '10.1.0.0/33', 'from 0 to 32'],
  ['host', '10.1/16', 'whole address'],
  ['host', '10.0.0.9-10.0.0.1', '10.0.0.1-10.0.0.9'],
  ['host', '10.0.0.5-20', 'both ends'],
  ['host', '10.0.0.5-::1', 'both IPv6'],
  ['host', '2001:db8:::1', 'not an IPv6'],
  ['host', 'https://Example.com:8080/a', 'URL: example.com'],
  ['host', 'example.com/a', 'no path'],
  ['host', '.example.com', '*.example.com'],
  ['fileType', '.', 'extension'],
  ['fileType', 'gif,png', 'one file type'],
  ['fileType', '.as*', 'file expression'],
  ['fileExpression', '/my docs', '%20'],
  ['fileExpression', '/a.aspx?preview=1', 'query expression preview=1'],
  ['fileExpression', 'https://example.com/admin', 'URL: /admin'],
  ['fileExpression', 'a'.repeat(256), '255'],
  ['query', '?preview=1', ': preview=1'],
  ['query', 'a=1&b=2', 'one name=value'],
  ['crawler', '*', 'every visitor'],
  ['crawler', 'a\nb', 'line break'],
])('%s %s is refused', (category, text, advice) => {
  expect(checkExclusionName(category, text, [])).toEqual({ problem: expect.stringContaining(advice) });
});

test.each<Case>([
  ['fileType', '.gif', 'GIF'],
  ['host', '1.2.3.4', '::ffff:102:304'],
  ['host', '10.0.0.0/24', '10.0.0.0-10.0.0.255'],
  ['host', '2001:db8::/32', '2001:db8:*'],
  ['fileExpression', '/Examples', '/examples'],
])('%s %s is listed again by %s', (category, name, text) => {
  const problem = expect.stringContaining(`${name} is already listed`);
  expect(checkExclusionName(category, text, [{ category, name, applicationIds: null }])).toEqual({ problem });
  expect(checkExclusionName(category, text, [{ category: 'query', name, applicationIds: null }])).toHaveProperty(
    'name',
  );
});
