import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { TestWorkspace } from '../testing/testWorkspace.ts';
import { ensureCrawlerFile, readCrawlerFile } from './crawlerFile.ts';
import { defaultCrawlerText } from './crawlerText.ts';
import { DEFAULT_LIST_EDITION, defaultCrawlers } from './defaultList.ts';
import { checksumOf } from './offerRecord.ts';

const NEW_NAMES = ['GPTBot', 'ClaudeBot', 'AhrefsBot', 'Nikto'];
const offered = [...defaultCrawlers().map(({ name }) => name), 'RetiredBot'].filter(
  (name) => !NEW_NAMES.includes(name),
);

/** An edited file from a list that lacked the new names. Most entries have been deleted. */
const OLD = [
  '; Kept by the Zürich office',
  '[ai] ; reviewed',
  '; Moved here',
  'Googlebot = <built-in>',
  'claudebot = Claude*',
  '',
  '; About search',
  '[Search engine]',
  'bingbot = bingbot/3',
  '; Applebot = <built-in>',
  'RetiredBot = <built-in>',
  '[SEO]',
  `;! offered edition:old ${offered.map(checksumOf).join(' ')}`,
  'Mine = AcmeProbe',
];

const withoutRecord = (lines: string[]) => lines.filter((line) => !line.startsWith(';!'));
const linesFor = (name: string) => [
  `; ${defaultCrawlers().find((entry) => entry.name === name)!.description}`,
  `${name} = <built-in>`,
];

test('the edition is the checksum of the list, whose text is ASCII', () => {
  expect(DEFAULT_LIST_EDITION).toBe(crc32(JSON.stringify(defaultCrawlers())).toString(36));
  expect(defaultCrawlerText().match(/.*[^\n -~].*/g)).toBeNull();
});

test.each<[BufferEncoding, string, string]>([
  ['utf8', '', '\n'],
  ['utf8', '\ufeff', '\r\n'],
  ['utf16le', '\ufeff', '\r\n'],
])('new entries join their sections and every edit stays: %s %#', (encoding, mark, lineEnd) => {
  const path = new TestWorkspace().write('old.ini', Buffer.from(mark + OLD.join(lineEnd), encoding));
  expect(readCrawlerFile(path).map(({ kind, name }) => `${kind}: ${name}`)).toEqual([
    'ai: Googlebot',
    'ai: claudebot',
    'ai: GPTBot',
    'Search engine: bingbot',
    'SEO: Mine',
    'SEO: AhrefsBot',
    'Security scanner: Nikto',
  ]);
  const expected = [...OLD.toSpliced(5, 0, ...linesFor('GPTBot')), ...linesFor('AhrefsBot')];
  expected.push('', '[Security scanner]', ...linesFor('Nikto'), '');
  expect(withoutRecord(readFileSync(path, 'utf8').split(lineEnd))).toEqual(withoutRecord(expected));
  expect(readdirSync(dirname(path)).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test('an upgraded file is not written again, and an entry deleted from it stays out of the next upgrade', () => {
  const path = new TestWorkspace().write('old.ini', OLD.join('\n'));
  ensureCrawlerFile(path);
  const { ino } = statSync(path);
  ensureCrawlerFile(path);
  expect(statSync(path).ino).toBe(ino);

  const edited = readFileSync(path, 'utf8').replace('GPTBot = <built-in>\n', '');
  writeFileSync(path, edited.replace(/edition:\w+/, 'edition:old'));
  ensureCrawlerFile(path);
  expect(readFileSync(path, 'utf8')).toBe(edited);
});

test.each([
  ['a broken file', Buffer.from([...OLD, '[Oops'].join('\n'))],
  ['a file that would lose characters', Buffer.from(OLD.join('\n'), 'latin1')],
  ["a list that is wholly the admin's", Buffer.from('Mine = AcmeProbe')],
])('%s is left untouched', (_, bytes) => {
  const path = new TestWorkspace().write('left.ini', bytes);
  ensureCrawlerFile(path);
  expect(readFileSync(path)).toEqual(bytes);
});

test("a workspace's older file gives the new entries to its sites", async () => {
  const workspace = new TestWorkspace();
  const { id: siteId } = await workspace.addSite({});
  writeFileSync(workspace.workspace.crawlerFile, OLD.join('\n'));
  expect(await workspace.call('crawlers.test', { siteId, agents: ['GPTBot/1.2', 'RetiredBot/1'] })).toMatchObject([
    { name: 'GPTBot', excluded: true },
    { name: null, excluded: false },
  ]);
});
