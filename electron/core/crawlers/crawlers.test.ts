import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { SitePatch } from '../../../shared/site.ts';
import { TestWorkspace } from '../testing/testWorkspace.ts';
import { automatedAgentPatterns, isPersonalClient } from './automatedAgents.ts';
import { NARROWED } from './corrections.ts';
import { ensureCrawlerFile, readCrawlerFile } from './crawlerFile.ts';
import { defaultCrawlers } from './defaultList.ts';
import { withoutDeviceModel } from './deviceModel.ts';
import { crawlerIdentifier } from './identify.ts';
import loadPackagedCrawlers from './loadPackagedCrawlers.cjs';
import { CATCH_ALL_PATTERN } from './patterns.ts';

const GOOGLEBOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
const UNNAMED = 'Mozilla/5.0 (compatible; AcmeBot/1.0)';
const PHONE = 'Mozilla/5.0 (Linux; Android 9; Panasonic P1) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36';
const OTHER = 'Other automated agents';

const adding = (name: string): SitePatch => ({ exclusions: [{ category: 'crawler', name, applicationIds: null }] });

test.each<[string, SitePatch, (string | null)[]]>([
  ['defaults', {}, ['Googlebot', OTHER]],
  ['the list off', { settings: { excludeCrawlers: false }, ...adding('acme') }, [null, 'acme']],
  ['a restored crawler', { restoredCrawlers: ['Googlebot'] }, [null, OTHER]],
  ['a broader rule', { restoredCrawlers: ['Googlebot'], ...adding('(compatible;') }, [null, '(compatible;']],
  ['a narrower rule', { restoredCrawlers: ['Googlebot'], ...adding('googlebot/2.?') }, ['googlebot/2.?', OTHER]],
  ['the catch-all restored', { restoredCrawlers: [OTHER] }, ['Googlebot', null]],
  ['a rule beside the restored catch-all', { restoredCrawlers: [OTHER], ...adding('Acme') }, ['Googlebot', 'Acme']],
])('excludes the right agents with %s', async (_, patch, expected) => {
  const workspace = new TestWorkspace();
  const { id } = await workspace.addSite(patch);
  const agents = [GOOGLEBOT.replaceAll(' ', '+'), UNNAMED, PHONE.replaceAll(' ', '%20'), '-'];
  const verdicts = await workspace.call('crawlers.test', { siteId: id, agents });
  expect(verdicts.map(({ name, excluded }) => (excluded ? name : null))).toEqual([...expected, null, null]);
  expect(verdicts[0].name).not.toBeNull();
});

test("the index misses nothing that the packages' own patterns find", () => {
  const named = crawlerIdentifier(defaultCrawlers().filter(({ pattern }) => pattern !== CATCH_ALL_PATTERN));
  const other = crawlerIdentifier(defaultCrawlers().slice(-1));
  const agents = loadPackagedCrawlers().flatMap(({ pattern, instances }) => (NARROWED.has(pattern) ? [] : instances));
  const automated = new RegExp(automatedAgentPatterns().join('|'), 'i');
  const unindexed = (agent: string) =>
    automated.test(agent) && automated.test(withoutDeviceModel(agent)) && !isPersonalClient(withoutDeviceModel(agent));
  expect(agents.filter((agent) => !named(agent))).toEqual([]);
  expect(agents.filter((agent) => Boolean(other(agent)) !== unindexed(agent))).toEqual([]);
});

test('a new file reads back as the default list, and an edited one is kept and listed', async () => {
  const workspace = new TestWorkspace();
  const path = workspace.workspace.crawlerFile;
  expect(readCrawlerFile(path)).toEqual(defaultCrawlers());
  writeFileSync(path, readFileSync(path, 'utf8').replace('bingbot = <built-in>\n', ''));
  appendFileSync(path, 'Mine = Panasonic P?\n');
  ensureCrawlerFile(path);

  const { id: siteId } = await workspace.addSite({ ...adding('Acme'), restoredCrawlers: ['googlebot'] });
  const rows = await workspace.call('crawlers.list', { siteId });
  expect(rows.filter(({ name }) => ['Acme', 'Googlebot', 'bingbot', 'Mine'].includes(name))).toMatchObject([
    { name: 'Acme', origin: 'added' },
    { name: 'Googlebot', kind: 'Search engine', restored: true },
    { name: 'Mine', kind: 'Other', description: '', restored: false },
  ]);
  expect(await workspace.call('crawlers.test', { siteId, agents: [PHONE] })).toEqual([
    { name: 'Mine', excluded: true },
  ]);
});

test("a user's lines are text, however they are saved", () => {
  const text = '\ufeff[ Ours ]\r\n\r\n# A probe\r\n  Probe=a; b #c=d \r\nOdd = /^(a|b)$/\r\nQuoted = "Acme\u00a01"';
  const entries = readCrawlerFile(new TestWorkspace().write('edited.ini', text));
  expect(entries[0]).toEqual({ name: 'Probe', kind: 'Ours', pattern: 'a; b #c=d', description: 'A probe' });
  const identify = crawlerIdentifier(entries);
  const names = ['a', 'x /^(A|b)$/', 'acme 1.0'].map((agent) => identify(agent)?.entry.name);
  expect(names).toEqual([undefined, 'Odd', 'Quoted']);
});

test.each([
  ['[AI', 'line 1: Write a section'],
  ['\nAcme', 'line 2: Write an entry'],
  ['Acme =', 'line 1: After "Acme ="'],
  ['Acme = *', 'line 1: That would exclude every visitor'],
  ['Acme = <built-in>', 'line 1: "Acme" is not built in'],
  ['A = a\na = b', 'line 2: "a" is already on line 1'],
  [Buffer.from('; List', 'utf16le'), 'line 1: This is not UTF-8'],
  [Buffer.from('[Ours]\nSonde = Prüfer', 'latin1'), 'line 2: This is not UTF-8'],
])('a bad file is refused with its line and cause: %#', (content, message) => {
  expect(() => readCrawlerFile(new TestWorkspace().write('bad.ini', content))).toThrow(`bad.ini, ${message}`);
});
