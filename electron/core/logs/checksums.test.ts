import { crc32 } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { crc32 as quickCrc32, joined } from './checksums.ts';

const texts = fc
  .tuple(fc.oneof(fc.nat(3), fc.nat(400_000)), fc.uint8Array({ minLength: 1 }))
  .map(([length, pattern]) => Buffer.alloc(length, pattern));

test('two checksums join into that of both texts', async () => {
  await fc.assert(
    fc.property(texts, texts, (first, second) => {
      const both = crc32(Buffer.concat([first, second]));
      expect([joined(crc32(first), crc32(second), second.length), quickCrc32(second, crc32(first))]).toEqual([
        both,
        both,
      ]);
    }),
    { seed: 1 },
  );
});

test('a checksum is carried over more than 4 GiB as it is in parts', () => {
  const [head, part] = [crc32('head'), 2 ** 31 - 5];
  const inParts = [part, part, part].reduce((crc, length) => joined(crc, 0, length), head);
  expect(joined(head, 0, part * 3)).toBe(inParts);
});
