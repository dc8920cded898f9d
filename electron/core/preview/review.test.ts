import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAddress } from '../../../shared/address.ts';
import { checkExclusionName } from '../../../shared/exclusionNames.ts';
import { rulesForValue } from '../../../shared/rulesForValue.ts';
import type { ExcludeCategory, Exclusion, Scope } from '../../../shared/site.ts';
import { pendingRules } from '../admin/pendingRules.ts';
import { Matchers } from '../classify/classifier.ts';
import type { Rule, SiteRules } from '../siteRules.ts';
import { TestWorkspace } from '../testing/testWorkspace.ts';
import { coversOf } from './ruleCoverage.ts';

const rule = (category: ExcludeCategory, name: string, applicationIds: Scope = null) => ({
  category,
  name,
  applicationIds,
  id: 0,
});

async function bareSite(): Promise<SiteRules> {
  const files = new TestWorkspace();
  return { ...pendingRules(files.workspace, (await files.addSite()).id), crawlers: [] };
}

function matching(matchers: Matchers, category: ExcludeCategory, text: string, root: string): readonly Rule[] {
  if (category === 'query') return matchers.query([text]);
  if (category === 'host' || category === 'crawler') return matchers[category](text);
  return [...matchers.fileType(text), ...matchers.fileExpression(text, root)];
}

test('covers are found, and near ones are not claimed as whole', async () => {
  const site = await bareSite();
  const cases: [Rule, Rule, 'whole' | 'nearly' | 'no'][] = [
    [rule('host', '10.1.2.3'), rule('host', '10.0.0.0/8'), 'whole'],
    [rule('host', '10.1.0.5-10.1.9.9'), rule('host', '10.1.*'), 'whole'],
    [rule('host', '10.1.0.5-10.2.0.0'), rule('host', '10.1.*'), 'no'],
    [rule('host', '10.1.*'), rule('host', '10.0.0.0/8'), 'nearly'],
    [rule('host', '2001:db8:1::/48'), rule('host', '2001:db8::/32'), 'whole'],
    [rule('host', '*.a.example.com'), rule('host', '*.example.com'), 'whole'],
    [rule('fileExpression', '/admin/*.aspx'), rule('fileExpression', '/Admin'), 'whole'],
    [rule('fileExpression', '/admin2'), rule('fileExpression', '/admin'), 'no'],
    [rule('fileExpression', 'admin'), rule('fileExpression', '/admin'), 'no'],
    [rule('fileExpression', '/img/*.gif'), rule('fileType', '.gif'), 'nearly'],
    [rule('fileType', '.gif'), rule('fileExpression', '*.gif*'), 'whole'],
    [rule('fileType', '.tar.gz'), rule('fileType', '.gz'), 'whole'],
    [rule('query', 'mode=te?t'), rule('query', 'mode=*'), 'whole'],
    [rule('crawler', 'Acme Probe'), rule('crawler', 'acme'), 'whole'],
    [rule('query', 'a=1', [1]), rule('query', 'a=*', [1, 2]), 'whole'],
    [rule('query', 'a=1'), rule('query', 'a=*', [1, 2]), 'no'],
  ];
  for (const [narrow, wide, expected] of cases) {
    const [cover] = coversOf({ ...site, exclusions: [narrow, wide] });
    expect(cover ? (cover.except ? 'nearly' : 'whole') : 'no', `${narrow.name} by ${wide.name}`).toBe(expected);
  }
});

const joined = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((chosen) => chosen.join(''));
const wildcards = joined(['a', 'b', '/', '*', '*', '?', '.b', '%20', '+', '%2A', ';'], 3);
const address = fc.integer({ min: 0, max: 520 }).map((offset) => formatAddress(10 * 2 ** 24 + offset));

/** Every text of up to four pieces. */
const TEXTS = [1, 2, 3, 4].reduce(
  (texts) => ['', ...texts.flatMap((text) => ['a', 'b', '/', '.b', ' ', '+', '*', ';'].map((piece) => text + piece))],
  [''],
);
const CLIENTS = [
  ...Array.from({ length: 800 }, (_, offset) => formatAddress(10 * 2 ** 24 + offset)),
  '10.0.a.b',
  '::1',
  'a.b',
];

test.each([
  [
    'fileExpression',
    fc.oneof(
      { weight: 4, arbitrary: fc.tuple(fc.constant('fileExpression'), wildcards) },
      fc.tuple(fc.constant('fileType'), joined(['.b', '.a'], 2)),
    ),
  ],
  ['query', fc.tuple(fc.constant('query'), wildcards)],
  ['crawler', fc.tuple(fc.constant('crawler'), wildcards)],
  [
    'host',
    fc.tuple(
      fc.constant('host'),
      fc.oneof(
        address,
        fc.tuple(address, address).map((ends) => ends.join('-')),
        fc.tuple(address, fc.integer({ min: 22, max: 31 })).map((network) => network.join('/')),
        joined(['10.', '0.', '1', '*', '*', '?', 'a.b'], 4),
      ),
    ),
  ],
] as [ExcludeCategory, fc.Arbitrary<[ExcludeCategory, string]>][])(
  'a covered %s rule matches nothing that its cover leaves',
  { timeout: 60_000 },
  async (category, names) => {
    const site = await bareSite();
    const scopes = fc.constantFrom<Scope>(null, null, [1], [1, 2]);
    let claims = 0;
    const property = fc.property(
      fc.array(fc.tuple(names, scopes), { minLength: 4, maxLength: 8 }),
      fc.constantFrom('/', '/a'),
      (drawn, root) => {
        const exclusions: Rule[] = [];
        for (const [[kind, name], scope] of drawn) {
          const checked = checkExclusionName(kind, name, exclusions);
          if ('name' in checked) exclusions.push(rule(kind, checked.name, scope));
        }
        const covers = coversOf({ ...site, exclusions });
        const isCovered = (index: number) => covers[index]?.except === null;
        const pairs = exclusions.flatMap((narrow, index) => {
          if (!isCovered(index)) return [];
          const at = exclusions.findIndex(
            ({ category, name }) => name === covers[index]?.name && category === covers[index].category,
          );
          expect(isCovered(at)).toBe(false);
          expect(exclusions[at].applicationIds ?? [1, 2, 3]).toEqual(
            expect.arrayContaining(narrow.applicationIds ?? [1, 2, 3]),
          );
          return [[narrow, exclusions[at]]];
        });
        claims += pairs.length;
        if (pairs.length === 0) return;
        const matchers = new Matchers({ ...site, exclusions });
        const escaping = (category === 'host' ? CLIENTS : TEXTS).find((text) => {
          const found = matching(
            matchers,
            category,
            root === '/a' && category === 'fileExpression' ? `/a${text}` : text,
            root,
          );
          return pairs.some(([narrow, wide]) => found.includes(narrow) && !found.includes(wide));
        });
        expect(escaping).toBeUndefined();
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
    expect(claims).toBeGreaterThan(40);
  },
);

test('a rule was in force only for data that was imported with it, in its scope', async () => {
  const files = new TestWorkspace();
  const applications = ['/', '/shop'].map((root) => ({
    name: root.slice(1) || 'Top',
    root,
    host: '',
    truncateTopDirectory: false,
  }));
  const {
    id: siteId,
    applications: [{ id }],
  } = await files.addSite({ applications });
  const early: Exclusion = { category: 'query', name: 'a=*', applicationIds: [id] };
  const exclusions = [early, { ...early, name: 'b=*' }];
  const inForce = async (rules = exclusions) =>
    (await files.call('excludes.review', { siteId, exclusions: rules })).map(({ wasInForce }) => wasInForce);
  const request = {
    siteIds: [siteId],
    paths: [files.write('a.log', '#Fields: date time cs-uri-stem\n2026-03-02 10:00:00 /\n')],
  };

  await files.call('sites.save', { siteId, patch: { exclusions: [early] } });
  await files.call('imports.run', { ...request, dryRun: true });
  expect(await inForce()).toEqual([null, null]);
  await files.call('imports.run', request);
  await files.call('sites.save', { siteId, patch: { exclusions } });
  await files.call('imports.run', request);
  expect(await inForce()).toEqual([true, false]);
  expect(await inForce([{ ...early, applicationIds: null }])).toEqual([false]);
  await files.call('imports.reapply', { siteId });
  expect(await inForce()).toEqual([true, true]);
});

test('every rule that is offered for a value matches it', async () => {
  const site = await bareSite();
  const text = joined(
    ['a', 'Bot', '/', '/1.0', ' ', '*', '?', '%20', '+', '.pdf', 'x=1', '\\', 'é', '(', 'y'.repeat(200)],
    7,
  );
  const property = fc.property(text, fc.oneof(fc.ipV4(), fc.domain()), (value, host) => {
    const values = { host, crawler: value, fileType: `/${value}`, fileExpression: `/${value}`, query: '' };
    for (const { category, name } of rulesForValue({ host, path: `/${value}`, agent: value })) {
      const matchers = new Matchers({ ...site, exclusions: [rule(category, name)] });
      expect(matching(matchers, category, values[category], '/'), name).toHaveLength(1);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
