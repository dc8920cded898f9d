import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HashFilter } from './hashFilter.ts';

function passing(filter, hashes) {
  const passed = [];
  for (let at = 0; (at = filter.nextPassing(hashes, at)) < hashes.length; at++) passed.push(hashes[at]);
  return passed;
}

test.each([1, 2, 1000, 20_000])('a filter of %i hashes passes all of them, and few others', async (count) => {
  const all = Int32Array.from(await fc.sample(fc.noBias(fc.integer()), { seed: 1, numRuns: count + 5000 }));
  const [own, others] = [all.subarray(0, count), all.subarray(count)];
  const filter = new HashFilter(own);
  expect(passing(filter, own)).toEqual([...own]);
  expect(passing(filter, others).length).toBeLessThan(others.length / 50);
});
