import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAddress } from '../../../shared/address.ts';
import type { ExcludeCategory } from '../../../shared/site.ts';
import type { Rule } from '../siteRules.ts';
import { decodeAgent } from './decodeAgent.ts';
import { fileExpressionMatcher } from './fileExpressions.ts';
import { fileTypeMatcher } from './fileTypes.ts';
import { hostMatcher } from './hosts.ts';
import { queryMatcher } from './queries.ts';

const SEEDED = { seed: 1, numRuns: 1500 };
const rulesOf = (category: ExcludeCategory, names: string[]): Rule[] =>
  names.map((name, id) => ({ id, category, name, applicationIds: null }));
const namesOf = (rules: readonly Rule[]) => rules.map(({ name }) => name);
const textOf = (units: string[], minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...units), minLength, maxLength });

function modelOf(pattern: string): RegExp {
  const source = pattern.replaceAll('*', '.*').replaceAll('?', '[\\p{L}\\p{N}]').replaceAll('%20', '[ +]');
  return new RegExp(`^${source}$`, 'iu');
}

test.each([
  ['/Examples', '/shop/examples/a.htm', true],
  ['/Examples', '/shop/examples2/a.htm', false],
  ['/Examples', '/shop/old/examples', false],
  ['/shop/Examples/', '/SHOP/examples/a', true],
  ['t*', '/docs/Terrific.htm', true],
  ['Te?t', '/text/a.htm', true],
  ['Te?t', '/te-t', false],
  ['Te?t', '/Test.htm', false],
  ['/_vti_bin/*', '/avtiabin/x', false],
  ['/my%20docs', '/My+Docs/a', true],
  ['/caf%C3%A9', '/CAFÉ', true],
  ['/a%2A', '/ab', false],
  ['/ΟΔΟΣ*', '/οδοσα', true],
  [`/${'ab?'.repeat(40)}*z`, `/${'abc'.repeat(40)}-z`, true],
  [`/${'ab?'.repeat(40)}*z`, `/${'abc'.repeat(39)}-z`, false],
  [`${'*a'.repeat(100)}?`, `/${'a-'.repeat(100_000)}`, false],
])('file expression %#', (name, path, matches) => {
  expect(fileExpressionMatcher(rulesOf('fileExpression', [name]))(path, '/shop').length > 0).toBe(matches);
});

test('file expressions agree with trying every start and end', async () => {
  const patterns = fc.array(textOf(['a', 'B', 'aba', 'é', '/', '-', '*', '?', '%20'], 1, 4), { maxLength: 12 });
  const paths = textOf(['a', 'A', 'b', 'ab', 'É', '/', '/', '-', ' ', '+'], 0, 8);
  const property = fc.property(patterns, paths, fc.constantFrom('', '/a'), (names, rest, root) => {
    const path = `${root}/${rest}`;
    const places = Array.from({ length: path.length + 1 }, (_, at) => at);
    const ends = places.filter((at) => at === path.length || path[at] === '/' || path[at - 1] === '/');
    const expected = names.filter((name) => {
      const starts = name[0] === '/' ? [0, root.length] : places.filter((at) => at === 0 || path[at - 1] === '/');
      const model = modelOf(name);
      return starts.some((start) => ends.some((end) => end >= start && model.test(path.slice(start, end))));
    });
    expect(namesOf(fileExpressionMatcher(rulesOf('fileExpression', names))(path, root || '/'))).toEqual(expected);
  });
  await fc.assert(property, SEEDED);
});

test('query expressions agree with a regular expression on each pair', async () => {
  const patterns = fc.array(textOf(['a', 'B', 'abab', '=', '*', '?', '%20'], 1, 4), { maxLength: 12 });
  const property = fc.property(patterns, fc.array(textOf(['A', 'b', 'ab', '=', ' ', '𐐀'], 0, 5)), (names, pairs) => {
    const expected = names.filter((name) => pairs.some((pair) => modelOf(name).test(pair)));
    expect(namesOf(queryMatcher(rulesOf('query', names))(pairs))).toEqual(expected);
  });
  await fc.assert(property, SEEDED);
});

test.each([
  ['/logo.GIF', ['.gif']],
  ['/a.gif;jsessionid=1.2', ['.gif']],
  ['/a;v=1/b.tar.gz', ['.gz', '.tar.gz']],
  ['/a.gif/page', []],
  ['/a.gift', []],
  ['/gif', []],
])('the file types of %s', (path, expected) => {
  expect(namesOf(fileTypeMatcher(rulesOf('fileType', ['.gz', '.gif', '.tar.gz']))(path))).toEqual(expected);
});

test.each([
  ['10.1.2.3', ['10.1.*', '10.0.0.0/8']],
  ['10.10.0.1', ['10.0.0.0/8']],
  ['11.0.0.1', ['11.0.0.1']],
  ['11.0.0.10', []],
  ['2001:db8::1', ['2001:db8:0:*', '2001:db8::/33']],
  ['2001:db8:8000::', []],
  ['build.example.com', ['*.example.com', 'build.example.com']],
  ['example.com', []],
  ['', []],
])('the hosts of %s', (client, expected) => {
  const names = '10.1.* 10.0.0.0/8 11.0.0.1 2001:db8:0:* 2001:db8::/33 *.example.com build.example.com'.split(' ');
  expect(namesOf(hostMatcher(rulesOf('host', names))(client))).toEqual(expected);
});

test('overlapping ranges agree with comparing each', async () => {
  const spell = (offset: number) => formatAddress(2 ** 31 - 20 + offset);
  const property = fc.property(fc.array(fc.tuple(fc.nat(30), fc.nat(10))), fc.nat(42), (ranges, client) => {
    const names = ranges.map(([first, more]) => `${spell(first)}-${spell(first + more)}`);
    const expected = names.filter((_, at) => ranges[at][0] <= client && client <= ranges[at][0] + ranges[at][1]);
    expect(namesOf(hostMatcher(rulesOf('host', names))(spell(client)))).toEqual(expected);
  });
  await fc.assert(property, SEEDED);
});

test.each([' ', '+', '%20', '%2520'])('decodes an agent whose spaces are "%s"', (space) => {
  for (const agent of ['Mozilla/5.0 (compatible; Acme/2.1; +http://example.com/)', 'A (+https://example.com/+/b) C']) {
    expect(decodeAgent(agent.replaceAll(' ', space))).toBe(agent);
  }
});

test('an agent of any length and script gets its spaces back', () => {
  const agents = Array.from({ length: 400 }, (_, count) => `Acme/1 ${'語'.repeat(count)} é`);
  expect(agents.map((agent) => decodeAgent(agent.replaceAll(' ', '+')))).toEqual(agents);
});

test('an agent keeps what is not its spelling of a space', () => {
  const raw = ['-', 'C++ client', 'My%20App/1+CFNetwork/9+Darwin/2', '100%'];
  expect(raw.map(decodeAgent)).toEqual(['', 'C++ client', 'My%20App/1 CFNetwork/9 Darwin/2', '100%']);
});
