import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { NINE, steadyHits, TestSite, w3c, w3cLine } from '../testing/logs.ts';

const lines = (count, from) => w3c(steadyHits(count).map((hit, index) => ({ ...hit, time: NINE + from + index })));
const PARTS = [
  `${'\0'.repeat(70_000)}${lines(3000, 0)}${w3cLine({ time: NINE + 4000 }).trimEnd()}`,
  `\r\n${'x'.repeat(2_500_000)}\n${lines(3000, 5000)}`,
];

test.each([
  { workers: 0 },
  { workers: 0, chunkBytes: 30_000 },
  { workers: 2, chunksAhead: 2, chunkBytes: 30_000 },
  { workers: 1, chunksAhead: 12, chunkBytes: 200_000 },
])('a piece has the checksum of all text up to its end, whatever was dropped or added: %j', async (tuning) => {
  const site = await TestSite.create();
  site.tuning = tuning;
  const texts = [PARTS[0], PARTS.join('')];
  for (const text of texts) await site.importPaths([site.write('a.log', text)]);
  expect(site.values("SELECT Ending ->> '$.position.offset' FROM Piece")).toEqual(texts.map(({ length }) => length));
  expect(site.values("SELECT Ending ->> '$.position.crc' FROM Piece")).toEqual(texts.map((text) => crc32(text)));
});
