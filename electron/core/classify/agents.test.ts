import crawlerUserAgents from 'crawler-user-agents';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import { defaultCrawlers } from '../crawlers/defaultList.ts';
import { crawlerMatcher } from '../excludes/crawlers.ts';
import type { SiteRules } from '../siteRules.ts';
import { FIREFOX, GOOGLEBOT, NINE, SAFARI, TestSite, w3c } from '../testing/logs.ts';

const matcher = crawlerMatcher({
  settings: DEFAULT_SETTINGS,
  exclusions: [],
  crawlers: defaultCrawlers(),
} as unknown as SiteRules);

test("the digits of common browsers' and crawlers' agents make no difference", () => {
  expect([FIREFOX, SAFARI, GOOGLEBOT].map(matcher.dependsOnDigits)).toEqual([false, false, false]);
});

test('an agent that is said not to depend on its digits has the same rules as every other of its shape', () => {
  const agents = [
    ...crawlerUserAgents.flatMap(({ instances }) => instances),
    'Mozilla/5.0 (X11; Linux x86_64) Thing/1.0; like Firefox',
    'Mozilla/5.0 (X11; Linux x86_64) 24x7',
    'Acme j2me',
  ];
  let checked = 0;
  for (const agent of agents) {
    for (const shift of [1, 5]) {
      const other = agent.replace(/\d/g, (digit) => String((Number(digit) + shift) % 10));
      if (matcher.dependsOnDigits(other)) continue;
      checked++;
      expect([agent, matcher(agent)]).toEqual([agent, matcher(other)]);
    }
  }
  expect(checked).toBeGreaterThan(agents.length);
});

test('a rule that names a version excludes that version alone, however many others came first', async () => {
  const site = await TestSite.create();
  const rule = { category: 'crawler', name: 'Firefox/147.', applicationIds: null } as const;
  await site.save({ exclusions: [...site.config.exclusions, rule] });
  const versions = (agent, text) => Array.from({ length: 9 }, (_, n) => agent.replaceAll(text, text.slice(0, -1) + n));
  const agents = [
    ...versions(FIREFOX, '141'),
    ...versions(SAFARI, '18'),
    ...versions(`${SAFARI} ds0`, 'ds0'),
    `${SAFARI} ds9`,
    ...versions(GOOGLEBOT, '2.1'),
  ];
  const result = await site.import(w3c(agents.map((agent, index) => ({ agent, time: NINE + index }))));

  expect(result.outcomes).toMatchObject({ crawler: 11, request: 26 });
  expect(site.values('SELECT UserAgent FROM RequestLog ORDER BY Time')).toEqual(
    agents.filter((agent) => !/Firefox\/147|ds9|Googlebot/.test(agent)),
  );
  expect(site.values("SELECT Value FROM Agent WHERE Value LIKE '%Googlebot%'")).toEqual(agents.slice(-9));
});
