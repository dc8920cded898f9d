import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { combined, NINE, W3C_HEADER, w3cLine } from '../testing/logs.ts';
import { NO_FIELDS } from './formats/w3c.ts';
import { TEXT_FIELDS } from './hit.ts';
import { HitReader } from './hitReader.ts';
import type { Layout } from './layout.ts';
import { linesOf } from './line.ts';

const OPTIONS = { timeZone: 'UTC', clientAddressField: '' };

function read(text: string, layout: Layout, room: number) {
  const numbering = { of: (hit) => hit.start(0) + hit.status + 1 };
  const ahead = new HitReader(linesOf(text), layout, OPTIONS).parseAhead(new Int32Array(room), numbering);
  const reader = new HitReader(linesOf(text), layout, OPTIONS, ahead);
  const { hit, line } = reader;
  const lines = [];
  while (reader.next()) {
    const fields = TEXT_FIELDS.map((_, field) => hit.bytes.toString('utf8', hit.start(field), hit.end(field)));
    const { time, status, sent, received, milliseconds, isEmptyRequest } = hit;
    const parsed = { fields, time, status, sent, received, milliseconds, isEmptyRequest, ...reader.parser.spelling };
    if (reader.problem === null) expect(hit.visitor).toBe(hit.bounds === ahead.records ? numbering.of(hit) : 0);
    lines.push([line.number, line.hash, reader.problem ?? parsed]);
  }
  if (ahead.layout) expect(ahead.layout).toEqual(reader.currentLayout());
  return { lines, layout: reader.currentLayout(), lineCount: line.number, wordsAhead: ahead.records.length };
}

const hit = fc.record({
  time: fc.constantFrom(NINE, NINE + 1, NINE + 61, 4e9),
  query: fc.constantFrom('-', 'a=1'),
  status: fc.constantFrom(200, 999),
  sent: fc.constantFrom(0, 100, 2 ** 30, 2 ** 40),
});
const json = hit.map(({ time, status, sent }) => ({ ts: time, status, uri: '/a?b', size: sent, duration: 0.25 }));
const oddLine = fc.constantFrom('\n', '  \r\n', 'nonsense\n', '# A remark\n');
const LOGS: [Layout, fc.Arbitrary<string>][] = [
  [
    NO_FIELDS,
    fc.oneof(
      { arbitrary: hit.map(w3cLine), weight: 4 },
      hit.map((one) => w3cLine(one).replaceAll(' ', '\t')),
      hit.map((one) => combined([one])),
      fc.constantFrom(W3C_HEADER, W3C_HEADER, '#Date: 2026-03-02 23:00\n#Fields: time cs-uri\n'),
      fc.constantFrom('23:59:58 /a?b\n', '00:00:01 /c\n', '12:00:00 /d\n'),
    ),
  ],
  [
    { kind: 'ncsa', isCombined: true },
    fc.oneof(
      hit.map((one) => combined([one])),
      hit.map((one) => combined([one]).replace(/"GET.*?"/, '"-"')),
    ),
  ],
  [
    { kind: 'json' },
    fc
      .tuple(json, fc.constantFrom({}, {}, { agent: 'Firefox' }, { agent: 'A "quoted" one' }))
      .map(([one, more]) => `${JSON.stringify({ ...one, ...more })}\n`),
  ],
];

test.each(LOGS)('hits that were parsed ahead are the same as those that were not: $kind', async (layout, line) => {
  let wordsAhead = 0;
  const lines = fc.array(fc.oneof({ arbitrary: line, weight: 6 }, oddLine), { maxLength: 80, size: 'max' });
  await fc.assert(
    fc.property(lines, fc.constantFrom(100, 10_000), (texts, room) => {
      const withAhead = read(texts.join(''), layout, room);
      wordsAhead += withAhead.wordsAhead;
      expect({ ...withAhead, wordsAhead: 0 }).toEqual(read(texts.join(''), layout, 0));
    }),
    { seed: 20_270_102, numRuns: 150 },
  );
  expect(wordsAhead).toBeGreaterThan(5000);
});

// Valid lines are numbered, and the numbers must come out the same wherever a chunk starts and whoever parses it.
const JSON_LINE = '{"ts":1772442000,"status":200,"uri":"/a","agent":"x y","other":15}\n';
test.each([
  [{ kind: 'json' }, JSON_LINE, JSON_LINE.replace('x y', 'x\ty')],
  ...['007', '1.', '1.2.3', '0', '0.5'].map((number) => [{ kind: 'json' }, JSON_LINE, JSON_LINE.replace('15', number)]),
  [NO_FIELDS, w3cLine({}).replaceAll(' ', '\t'), w3cLine({ query: '' })],
  [NO_FIELDS, w3cLine({}).replaceAll(' ', '\t'), w3cLine({ query: 'a\tb' })],
])('a line reads the same after another as it does alone: %#', (layout: Layout, before: string, line: string) => {
  const header = layout.kind === 'w3c' ? W3C_HEADER : '';
  const lastOf = (text) => read(header + text, layout, 0).lines.at(-1)[2];
  expect(lastOf(before + line)).toEqual(lastOf(line));
});
