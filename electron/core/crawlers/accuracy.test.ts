import { describe, expect, test } from 'vitest';
import { decodeAgent } from '../excludes/decodeAgent.ts';
import { defaultCrawlers } from './defaultList.ts';
import { crawlerIdentifier } from './identify.ts';

const OTHER = 'Other automated agents';
const ENGINE = 'AppleWebKit/537.36 (KHTML, like Gecko)';
const android = (model: string, more = '') =>
  `Mozilla/5.0 (Linux; Android 14; ${model}) ${ENGINE} Chrome/141.0.0.0 Mobile Safari/537.36 ${more}`.trim();
const desktop = (more: string) => `Mozilla/5.0 (X11; Linux x86_64) ${ENGINE} ${more} Safari/537.36`;
const WEB_VIEW = 'Acme A1 Build/UQ1A.1; wv';
const FEATURE_PHONE = 'AcmeC3/2.0 (Java 1.1) Profile/MIDP-2.1 Configuration/CLDC-1.1';

const PEOPLE = [
  android('Acme Scanner 5'),
  android('en-gb; Acme Radar (2024) Build/ACMEBOT'),
  android('Acme Magellan'),
  android('Acme A1 Build/AP3A.240617.008'),
  android(WEB_VIEW, 'DailyNews/4.2 com.example.feed'),
  android(WEB_VIEW, '[FB_IAB/FB4A;FBAV/500.0;FBDV/Acme Trove;] MetaIAB Facebook'),
  android('Acme A1', 'SogouMobileBrowser/9.1'),
  android('Acme A1', 'Viber/24.1'),
  'Mozilla/5.0 (compatible; MSIE 10.0; Windows Phone 8.0; Trident/6.0; IEMobile/10.0; Acme; Insight 4)',
  `Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) ${ENGINE} Mobile/22B83 TripAdvisor/61`,
  'Acme_Splash/V1 Linux/3.4.5 Android/4.2.2 Release/01.01.2014 Browser/AppleWebKit534.30',
  FEATURE_PHONE,
  android(WEB_VIEW, 'Goodreads/3.1'),
  android('Fossibot F9', 'AcmeShop/2 (Acme Radar; Android 14)'),
  'MorningNews/3.1 (iPhone; iOS 18.1; Scale/3.00)',
  'HbbTV/1.5.1 (+DRM; Acme; MediaServer/1.0; ;)',
  'Acme Browser/2.4',
  'iPhone17Plus',
  'NetSurf/3.11 (Linux)',
  'Mozilla/5.0 (compatible; Konqueror/4.9; FreeBSD) KHTML/4.9',
];

const CRAWLERS = [
  [android('Acme A1 Build/UQ1A.1', '(compatible; Googlebot/2.1; +http://www.google.com/bot.html)'), 'Googlebot'],
  [android('Acme Radar', '(compatible; Bytespider; feedback@example.com)'), 'Bytespider'],
  [android('Acme A1; Bytespider'), 'Bytespider'],
  [android('Acme A1; AcmeBot'), OTHER],
  [android('Acme A1 Build/UQ1A.1; Acme Inspector'), OTHER],
  [android('Acme A1', 'AcmeAudit'), OTHER],
  [android(WEB_VIEW, '(+https://example.com/about)'), OTHER],
  [`${FEATURE_PHONE} AcmeCrawler`, OTHER],
  [desktop('HeadlessChrome/141.0.0.0'), 'HeadlessChrome'],
  [desktop('Chrome/141.0.0.0 (ops at example dot org)'), OTHER],
  ['Mozilla/5.0 (compatible; Acme Gatherer)', OTHER],
  ['Sogou news spider/5.0', 'Sogou'],
  ['WhatsApp/2.25.1 A', 'WhatsApp'],
  ['curl/8.11.0', 'curl'],
  ['python-requests/2.32.3', 'python-requests'],
  ['sqlmap/1.9 (https://example.org)', 'sqlmap'],
  ['acme/1.0', OTHER],
];

const identify = crawlerIdentifier(defaultCrawlers());

describe.each([' ', '+', '%20', '%2520'])('with spaces as "%s"', (space) => {
  const nameOf = (agent: string) => identify(decodeAgent(agent.replaceAll(' ', space)))?.entry.name;

  test("people's devices and apps are not crawlers, whatever they are called", () => {
    expect(PEOPLE.filter(nameOf)).toEqual([]);
  });

  test('crawlers are caught, whatever they dress as', () => {
    expect(CRAWLERS.map(([agent]) => [agent, nameOf(agent)])).toEqual(CRAWLERS);
  });
});

test("an admin's own text can still name a model", () => {
  const own = { name: 'Test phone', kind: 'Ours', pattern: 'Acme Radar', description: '' };
  expect(crawlerIdentifier([...defaultCrawlers(), own])(android('Acme Radar'))?.entry).toBe(own);
});

test('every entry has a kind and a description, and AI crawlers are filed as such', () => {
  const list = defaultCrawlers();
  expect(list.filter(({ kind, description }) => kind === 'Other' || !description)).toMatchObject([{ name: OTHER }]);
  const ai = ['GPTBot', 'OAI-SearchBot', 'ChatGPT-User', 'ClaudeBot', 'Claude-User', 'CCBot', 'PerplexityBot'];
  ai.push('Bytespider', 'meta-externalagent', 'Amazonbot', 'Google-CloudVertexBot', 'Diffbot', 'YouBot');
  expect(ai.filter((name) => identify(`${name}/1.0`)?.entry.kind !== 'AI')).toEqual([]);
});
