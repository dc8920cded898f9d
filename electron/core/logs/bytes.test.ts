// The readers that take several bytes at a time, against plain ones.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMA, find, QUOTE, readInteger, SPACE, TAB } from './ascii.ts';
import { HitReader } from './hitReader.ts';
import { BUFFER_SLACK, Line, linesOf } from './line.ts';
import { findByWords, readDigits, times } from './words.ts';

const RUNS = { seed: 20_270_102, numRuns: 2000 };
const bytesOf = (likely: string, maxLength) =>
  fc
    .array(fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from(likely, 'latin1'))), { maxLength, size: 'max' })
    .map((bytes) => Buffer.from(bytes));
const viewOf = (bytes) => new DataView(Uint8Array.from([...bytes, ...Array(BUFFER_SLACK).fill(0)]).buffer);

function linesIn(text: Buffer, delimiter) {
  const bytes = Buffer.concat([text, Buffer.from('\n')], text.length + 1 + BUFFER_SLACK);
  const line = new Line(bytes, text.length + 1);
  const lines = [];
  while (line.advance(delimiter)) {
    const { start, end, hash, number } = line;
    lines.push({ start, end, hash, number, marks: [...line.marks.subarray(0, line.markCount)] });
  }
  return lines;
}

const delimiters = fc.constantFrom(SPACE, TAB, QUOTE, COMMA);
const logBytes = bytesOf(' \t",!#aaaaaaaaaaaa\xa0\xa1\xff\n\r', 300);

test('a line is marked at each delimiter and nowhere else, whatever bytes stand beside it', async () => {
  await fc.assert(
    fc.property(logBytes, delimiters, (text, delimiter) => {
      for (const { start, end, marks } of linesIn(text, delimiter)) {
        const inside = [...text.keys()].filter((at) => at >= start && at < end);
        expect(marks).toEqual([start - 1, ...inside.filter((at) => text[at] === delimiter), end]);
        expect(inside.some((at) => text[at] === 10 || text[at] === 13)).toBe(false);
        expect([10, 13, undefined]).toContain(text[end]);
      }
    }),
    RUNS,
  );
});

test("a line's hash depends on each of its bytes, and on nothing around it", () => {
  for (let length = 1; length < 100; length++) {
    const hashOf = (text, before = '', after = '') =>
      linesIn(Buffer.from(`${before}${text}${after}`), SPACE)[before ? 1 : 0].hash;
    const text = 'a'.repeat(length);
    const changed = Array.from({ length }, (_, at) => hashOf(`${text.slice(0, at)}b${text.slice(at + 1)}`));
    expect(new Set([hashOf(text), ...changed]).size).toBe(length + 1);
    expect(hashOf(text, 'other line\n', '\r\nthe next one')).toBe(hashOf(text));
  }
});

test('lines that differ in only a few digits share a hash no more often than chance has it', () => {
  const count = 300_000;
  const digits = (number, at) =>
    String(number)
      .padStart(6, '0')
      .slice(at, at + 2);
  const texts = Array.from(
    { length: count },
    (_, n) =>
      `2026-03-02 09:00:${digits(n, 0)} 192.0.2.${digits(n, 2)} GET /a/long/enough/path.aspx 200 1${digits(n, 4)}`,
  );
  const hashes = new Set();
  for (const line = linesOf(texts.join('\n')); line.advance(SPACE);) hashes.add(line.hash);
  const byChance = count ** 2 / 2 / 2 ** 32;
  expect(count - hashes.size).toBeLessThan(byChance * 2.5);
});

test('a product is that of Math.imul', async () => {
  await fc.assert(
    fc.property(fc.integer(), fc.nat(2 ** 32 - 1), (word, factor) => times(word, factor) === Math.imul(word, factor)),
    RUNS,
  );
  expect(times(-(2 ** 31), 2 ** 32 - 1)).toBe(-(2 ** 31));
});

test('a byte is found by words where it is found one by one', async () => {
  await fc.assert(
    fc.property(bytesOf('?>@', 40), fc.nat(40), fc.nat(40), (bytes, from, to) => {
      const [start, end] = [Math.min(from, bytes.length), Math.min(to, bytes.length)];
      expect(findByWords(viewOf(bytes), 63, start, end)).toBe(find(bytes, 63, start, end));
    }),
    RUNS,
  );
});

test('digits are read by words as they are one by one', async () => {
  const digits = fc.stringMatching(/^\d{1,8}$/).map((text) => Buffer.from(text));
  await fc.assert(
    fc.property(fc.oneof(digits, bytesOf('0123456789/:', 8)), fc.nat(255), (number, before) => {
      fc.pre(number.length > 0);
      const bytes = Buffer.concat([Buffer.alloc(8, before), number]);
      expect(readDigits(viewOf(bytes), number.length, bytes.length)).toBe(readInteger(bytes, 8, bytes.length));
    }),
    RUNS,
  );
});

test("a line's time does not depend on the line before it", async () => {
  const timesOf = (stamps) => {
    const lines = linesOf(stamps.map((stamp) => `192.0.2.1 - - [${stamp}] "GET / HTTP/1.1" 200 5`).join('\n'));
    const options = { timeZone: 'Europe/Berlin', clientAddressField: '' };
    const reader = new HitReader(lines, { kind: 'ncsa', isCombined: false }, options);
    return stamps.map(() => reader.next() && (reader.problem ?? reader.hit.time));
  };
  const usual = fc.constantFrom('10/Oct/2026:13:55:36 +0200', '2026-10-10T13:55:36Z', '2026-10-10 13:55:36');
  const change = fc.tuple(fc.nat(25), fc.constantFrom(...'0169:-x'));
  await fc.assert(
    fc.property(usual, change, (stamp, [at, character]) => {
      const other = stamp.slice(0, at) + character + stamp.slice(at + 1);
      expect(timesOf([stamp, other, stamp])).toEqual([stamp, other, stamp].flatMap((one) => timesOf([one])));
    }),
    { ...RUNS, numRuns: 600 },
  );
});
