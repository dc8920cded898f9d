import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { TestWorkspace } from '../testing/testWorkspace.ts';

const FORMAT = '$time_iso8601|$remote_addr|$request|$status|$http_referer|$http_cookie';
const LINE =
  '2026-03-02T10:00:00+01:00|192.0.2.1|GET /a%20b;jsessionid=SECRET?q=1&token=SECRET&MSCSAuth=SECRET HTTP/1.1|200|https://example.org/?pwd=SECRET|id=SECRET; MSCSAuth=SECRET';

async function preview(logFormat: string, content: string | Uint8Array) {
  const test = new TestWorkspace();
  const sample = typeof content === 'string' ? { text: content } : { path: test.write('a.log', content) };
  return test.call('formats.preview', { siteId: (await test.addSite()).id, settings: { logFormat }, sample });
}

const TEXT = `${LINE}\r\nnonsense\r\n`;
test.each([
  ['pasted lines', TEXT],
  ['gzip', gzipSync(TEXT)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
])('parses %s into columns, without secrets', async (_, content) => {
  const { lines, readAs } = await preview(`log_format piped\n  '${FORMAT}';`, content);
  expect(readAs).toContain('Pasted format');
  expect(lines).toEqual([
    {
      number: 1,
      hit: {
        time: Date.UTC(2026, 2, 2, 9) / 1000,
        client: '192.0.2.1',
        user: '',
        method: 'GET',
        path: '/a b',
        query: 'q=1&token=***',
        status: 200,
        bytes: null,
        referrer: 'https://example.org/?pwd=***',
        agent: '',
      },
    },
    { number: 2, problem: 'It does not fit the pasted format from value 1 on' },
  ]);
});

test('spaces at the end of a line are no part of its last value', async () => {
  const { lines } = await preview('$time_iso8601|$status', '2026-03-02T10:00:00Z|404  ');
  expect(lines).toMatchObject([{ hit: { status: 404 } }]);
});

test('cookies in the wrong column stay hidden', async () => {
  const { lines } = await preview(FORMAT.replace('$http_cookie', '$http_user_agent'), LINE);
  expect(lines).toMatchObject([{ hit: { agent: 'id=***; MSCSAuth=***' } }]);
});

test('a format that does not fit says where, and a whole W3C header is a format', async () => {
  expect(await preview('%h %t', 'one|two')).toMatchObject({
    readAs: null,
    lines: [{ problem: expect.stringContaining('value 1') }],
  });
  const { lines } = await preview('#Version: 1.0\r\n#Fields: date time cs-uri-stem', '2026-03-02 10:00:00 /a');
  expect(lines).toMatchObject([{ hit: { path: '/a' } }]);
});

test.each([
  [{ logFormat: '%h %r' }, /has no time/],
  [{ logFormat: '%t %h%u' }, /Nothing separates values 2 and 3/],
  [{ logFormat: '#Fields: c-ip' }, /no "time" field/],
  [{ logFormat: '# a comment' }, /no "#Fields:" line/],
  [{ siteDomains: ['https://example.com/'] }, /example\.com/],
])('saving refuses %j', async (settings, cause) => {
  await expect(new TestWorkspace().addSite({ settings })).rejects.toThrow(cause);
});
