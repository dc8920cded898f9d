import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { combined, FIREFOX, steadyHits, TestSite, w3c, w3cLine, W3C_HEADER } from '../testing/logs.ts';
import { recognise } from './recognise.ts';

const FIELDS_LINE = W3C_HEADER.split('\r\n')[1];
const native = (date, time = '9:00:05') =>
  `192.0.2.1, -, ${date}, ${time}, W3SVC1, WEB1, 192.0.2.9, 15, 300, 100, 200, 0, GET, /a, -,\r\n`;
const inOneCell = (text) => text.replace(/^[^#\r\n].*/gm, (line) => `"${line.replaceAll('"', '""')}"`);

test.each([200, 2 << 20])(
  'W3C and NCSA logs joined in one file are both read, %i bytes at a time',
  async (chunkBytes) => {
    for (const formats of [
      [w3c, combined, w3c],
      [combined, w3c, combined],
    ]) {
      const site = await TestSite.create();
      site.tuning = { chunkBytes };
      const result = await site.import(formats.map((format, at) => format(steadyHits(200, 1, at * 200))).join(''));
      expect(result.outcomes).toMatchObject({ request: 600, malformed: 0 });
      expect(site.values('SELECT DISTINCT UserAgent FROM RequestLog')).toEqual([FIREFOX]);
    }
  },
);

test('a pasted #Fields line lays out the lines above the first header', async () => {
  const site = await TestSite.create({ settings: { logFormat: FIELDS_LINE } });
  expect((await site.import(w3cLine({ path: '/cut' }) + w3c([{}]))).outcomes.request).toBe(2);
});

test('a W3C log that lost its header fails in a folder too', async () => {
  const site = await TestSite.create();
  site.write('logs/a.log', w3cLine({}).replace('192.0.2.1 -', '192.0.2.1'));
  expect((await site.importPaths([`${site.directory}/logs`])).errors).toEqual([expect.stringContaining('#Fields')]);
});

test('a header may lack the word Fields', async () => {
  const site = await TestSite.create();
  expect((await site.import(w3c([{}]).replace('#Fields:', '#'))).outcomes.request).toBe(1);
});

test.each([
  ['3/2/2026', '12:00:05 AM', '', '2026-03-02 00:00:05', false],
  ['3/2/2026', '12:00:05 PM', '', '2026-03-02 12:00:05', false],
  ['3/2/2026', '2:00:05 pm', '', '2026-03-02 14:00:05', false],
  ['13/02/2026', '9:00:05', '', '2026-02-13 09:00:05', false],
  ['03/02/2026', '9:00:05', '', '2026-03-02 09:00:05', true],
  ['03/02/2026', '9:00:05', 'dd/mm/yyyy', '2026-02-03 09:00:05', false],
  ['03/02/2026', '9:00:05', 'mm/dd/yyyy', '2026-03-02 09:00:05', false],
])('IIS native at %s %s, with the format "%s"', async (date, time, logFormat, expected, warns) => {
  const site = await TestSite.create({ settings: { logFormat } });
  const { warnings } = await site.import(native(date, time));
  expect(site.values('SELECT Time FROM RequestLog')).toEqual([expected]);
  expect(warnings).toEqual(warns ? [expect.stringContaining('dd/mm/yyyy')] : []);
});

test.each([
  ['NCSA lines in one cell each', inOneCell(combined([{}])), 'spreadsheet'],
  ['W3C lines in one cell each', inOneCell(w3c([{}])), 'spreadsheet'],
  ['W3C lines with empty cells after them', w3c([{}]).replaceAll('\r', ',,\r'), 'spreadsheet'],
  ['search results', `access.log:12:${combined([{}])}`, 'file name'],
  ['a translated month', combined([{}]).replace('Mar', 'Mär'), '"02/Mär/2026:09:00:00 +0000"'],
  ['an agent without a referrer', combined([{}]).replace('"-" ', ''), 'user agent'],
  ['a host before the referrer', combined([{}]).replace('"-"', '"shop.example" "-"'), 'user agent'],
  [
    'an Exchange log',
    '#Software: Microsoft Exchange Server\n#Fields: DateTime,UrlStem\n2026-03-02T09:00:05Z,/owa\n',
    'Exchange',
  ],
  ['a zstd window of 1 GiB', Buffer.from('28b52ffd00a0090000' + '61', 'hex'), '128 MiB'],
])('%s: refused with the cause', async (_name, content, cause) => {
  const site = await TestSite.create();
  expect((await site.import(content)).errors).toEqual([expect.stringContaining(cause)]);
});

test.each([
  [
    '',
    '{"time":"[02/Mar/2026:09:00:05 +0000]","remoteIP":"192.0.2.1","request":"/caf\\xc3\\xa9","query":"?q=1","method":"GET","status":"200"}',
  ],
  ['%t %a %m %U %q %s', '[02/Mar/2026:09:00:05 +0000] 192.0.2.1 GET /caf\\xc3\\xa9 ?q=1 200'],
])("Apache's own spelling of times, queries and bytes, with the format '%s'", async (logFormat, line) => {
  const site = await TestSite.create({ settings: { logFormat } });
  await site.import(gzipSync(`${line}\n`));
  expect(site.rows('SELECT Time, ClientHost, Path, Query FROM RequestLog')).toEqual([
    { Time: '2026-03-02 09:00:05', ClientHost: '192.0.2.1', Path: '/café', Query: 'q=1' },
  ]);
});

test('a cancel is heard inside a long run of NULs', async () => {
  let reads = 0;
  const nuls = {
    read: async (target) => (++reads > 20 ? 0 : target.fill(0).length),
    async skip() {},
    async close() {},
  };
  const options = { logType: 'auto', logFormat: '', timeZone: 'UTC', clientAddressField: '' } as const;
  const pause = async () => void (reads > 2 && AbortSignal.abort().throwIfAborted());
  await expect(recognise(async () => nuls, options, pause)).rejects.toThrow('aborted');
});
