import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Hit } from '../logs/hit.ts';
import { BUFFER_SLACK } from '../logs/line.ts';
import { ByteCache } from './byteCache.ts';

function lookUp(cache, value: Buffer, hint = 0) {
  const hit = new Hit();
  hit.bytes = Buffer.concat([Buffer.from('before'), value, Buffer.alloc(BUFFER_SLACK, hint)]);
  hit.view = new DataView(hit.bytes.buffer, hit.bytes.byteOffset, hit.bytes.length);
  return cache.get(hit, 6, 6 + value.length, hint);
}

const hexCache = (capacity) =>
  new ByteCache(capacity, ({ bytes }, start, end) => ({ hex: bytes.toString('hex', start, end) }));

test('a value is never taken for another, even one that is the same double', async () => {
  const bytes = fc.array(fc.constantFrom(0, 0, 0, 0, 0, 0, 0x80, 0xff, 0x7f, 0x61), { maxLength: 40, size: 'max' });
  const caches = [hexCache(8), hexCache(10_000)];
  await fc.assert(
    fc.property(bytes, fc.nat(39), fc.constantFrom(0x80, 1), fc.nat(2), (list, at, flip, hint) => {
      const value = Buffer.from(list);
      const changed = Buffer.from(value.map((byte, index) => (index === at ? byte ^ flip : byte)));
      for (const cache of caches)
        for (const one of [value, changed, value]) expect(lookUp(cache, one, hint).hex).toBe(one.toString('hex'));
    }),
    { seed: 20_270_102, numRuns: 3000 },
  );
});

test('a short value is kept, though making it uses another cache', () => {
  const inner = hexCache(10_000);
  const cache = new ByteCache(10_000, (hit, start, end) => ({ inner: inner.get(hit, start + 1, end) }));
  const values = Array.from({ length: 2000 }, (_, index) => Buffer.from(`curl/${index}`));
  const made = values.map((value) => lookUp(cache, value));
  expect(values.filter((value, index) => lookUp(cache, value) !== made[index])).toEqual([]);
});

test('a value that keeps coming back is made once, whatever its hint and whatever follows it', () => {
  const cache = hexCache(100_000);
  const values = Array.from({ length: 10_000 }, (_, index) => Buffer.from(`${'/path'.repeat(index % 9)}/${index}`));
  const made = values.map((value, index) => (lookUp(cache, values[index >> 1], 2), lookUp(cache, value, 1)));
  expect(values.filter((value, index) => lookUp(cache, value, 3) !== made[index])).toEqual([]);
});
