import { Readable } from 'node:stream';
import { crc32, deflateRawSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { steadyHits, TestSite, w3c } from '../testing/logs.ts';
import { StreamSource } from './byteSource.ts';
import { unpack } from './unpack.ts';

const TEXT = [0, 1, 2]
  .map((index) => `192.0.2.1 - - [02/Mar/2026:09:00:0${index} +0000] "GET /${index} HTTP/1.1" 200 1\n`)
  .join('');
/** TEXT through bzip2, which Node cannot write. */
const BZIP2 = Buffer.from(
  'QlpoOTFBWSZTWbu+TVcAAD/fgEAQUAvxMALCRAogABAAIABwUGjRoMgNCv9VNNJPSDTEwmGblEeqs3CWa8XuqzpRNEJWpwr2uk00Q2lD6sp0lCWFcniqrVaN0rLpQ8PaKUyVpu4asMNnCrlLl07fxdyRThQkLu+TVcA=',
  'base64',
);
const halves = (pack) => Buffer.concat([pack(TEXT.slice(0, 100)), pack(TEXT.slice(100))]);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

function zip(members) {
  const numbers = (sizes, values) =>
    Buffer.concat(values.map((value, at) => Buffer.from(Uint32Array.of(value).buffer, 0, sizes[at])));
  let body = Buffer.alloc(0);
  const directory = Object.entries(members).map(([name, content]) => {
    const packed = deflateRawSync(content);
    const facts = numbers(
      [2, 2, 2, 4, 4, 4, 4, 2, 2],
      [20, 0, 8, 0, crc32(content), packed.length, Buffer.byteLength(content), name.length, 0],
    );
    const entry = Buffer.concat([
      Buffer.from('PK\x01\x02\x14\0'),
      facts,
      numbers([2, 2, 2, 4, 4], [0, 0, 0, 0, body.length]),
      Buffer.from(name),
    ]);
    body = Buffer.concat([body, Buffer.from('PK\x03\x04'), facts, Buffer.from(name), packed]);
    return entry;
  });
  const { length } = directory;
  const end = numbers([4, 2, 2, 4, 4, 2], [0, length, length, Buffer.concat(directory).length, body.length, 0]);
  return Buffer.concat([body, ...directory, Buffer.from('PK\x05\x06'), end]);
}

test.each([
  ['gzip in two members', halves(gzipSync), 'NCSA common, gzip'],
  ['zstd in two frames', halves(zstdCompressSync), 'NCSA common, zstd'],
  ['bzip2', BZIP2, 'NCSA common, bzip2'],
  ['zip', zip({ 'readme.txt': 'Logs of March.\n', 'logs/a.log.gz': gzipSync(TEXT) }), 'NCSA common, gzip, zip'],
  ['UTF-16', utf16(TEXT.replaceAll('\n', '\r\n')), 'NCSA common, UTF-16'],
  ['big-endian UTF-16, gzipped', gzipSync(utf16(TEXT).swap16()), 'NCSA common, UTF-16, gzip'],
  ['a byte order mark', `\ufeff${TEXT}`, 'NCSA common'],
  ['carriage returns', TEXT.replaceAll('\n', '\r'), 'NCSA common'],
  ['NUL padding', `${'\0'.repeat(9 << 20)}${TEXT}${'\0'.repeat(70_000)}`, 'NCSA common'],
])('%s is read, and is the same log as the plain one', async (_name, content, format) => {
  const site = await TestSite.create();
  const result = await site.import(content);
  expect(result).toMatchObject({ status: 'completed', lines: 3 });
  expect(result.files.at(-1).format).toBe(format);
  await site.import(TEXT);
  expect(site.values('SELECT Path FROM RequestLog')).toEqual(['/0', '/1', '/2']);
});

test('bzip2 streams that follow one another are all read', async () => {
  const site = await TestSite.create();
  expect((await site.import(Buffer.concat([BZIP2, BZIP2]))).lines).toBe(6);
});

const LONG = w3c(steadyHits(60_000));

test.each([
  ['gzip', () => gzipSync(LONG)],
  ['gzip without compression', () => gzipSync(LONG, { level: 0 })],
  ['gzip in many members', () => Buffer.concat(LONG.match(/[^]{1,70001}/g).map((part) => gzipSync(part)))],
  ['gzip inside gzip', () => gzipSync(gzipSync(LONG, { level: 0 }))],
  ['gzipped UTF-16', () => gzipSync(utf16(LONG))],
])('a long text comes out of %s byte for byte', async (_name, pack) => {
  const { open } = await unpack(async () => new StreamSource(Readable.from([pack()])));
  for (const step of [4099, 3 << 20]) {
    const source = await open();
    const text = Buffer.from(new SharedArrayBuffer(LONG.length + step));
    let length = 0;
    for (let count = step; count === step; length += count)
      count = await source.read(text.subarray(length, length + step));
    expect([length, crc32(text.subarray(0, length))]).toEqual([LONG.length, crc32(LONG)]);
  }
});

const flipped = (bytes, at) => bytes.map((byte, index) => (index === at ? byte ^ 0x55 : byte));
test.each([
  ['cut-off gzip', () => gzipSync(LONG).subarray(0, -2000), 'damaged or cut off'],
  ['gzip with a wrong checksum', () => flipped(gzipSync(LONG), gzipSync(LONG).length - 6), 'damaged or cut off'],
  ['cut-off zstd', () => zstdCompressSync(LONG).subarray(0, -200), 'damaged or cut off'],
  ['cut-off bzip2', () => BZIP2.subarray(0, -8), 'damaged or cut off'],
  ['changed bzip2', () => flipped(BZIP2, 60), 'damaged or cut off'],
  ['cut-off zip', () => zip({ 'a.log': TEXT }).subarray(0, -30), 'damaged or cut off'],
  ['changed zip', () => flipped(zip({ 'a.log': TEXT }), 60), 'damaged or cut off'],
  ['zip without logs', () => zip({ 'a.txt': 'Hello\n' }), 'holds no access log'],
  ['tar', () => gzipSync(`${'a.log'.padEnd(257, '\0')}ustar`.padEnd(512, '\0') + TEXT), 'tar archive'],
  ['gzip four times over', () => [1, 2, 3, 4].reduce((packed) => gzipSync(packed), TEXT), 'more than 3 times'],
  ['one endless line', () => gzipSync('a'.repeat(40 << 20)), 'longer than 1 MiB'],
])('%s gets a message, and leaves nothing behind', async (_name, make, cause) => {
  const site = await TestSite.create();
  site.tuning = { commitMilliseconds: 0 };
  expect(await site.import(make())).toMatchObject({
    status: 'failed',
    lines: 0,
    errors: [expect.stringContaining(cause)],
  });
  expect(['RequestLog', 'VisitInfo', 'HitsByHour', 'Piece'].map((table) => site.count(table))).toEqual([0, 0, 0, 0]);
});
