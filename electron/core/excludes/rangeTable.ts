import type { Address } from '../../../shared/address.ts';
import { NONE } from './literalIndex.ts';

export interface PlacedRange {
  position: number;
  first: Address;
  last: Address;
}

/** Gives the positions of the ranges that hold an address, by binary search. All must be of one address family. */
export function rangeTable(ranges: readonly PlacedRange[]): (address: Address) => readonly number[] {
  const ends = [...new Set(ranges.flatMap(({ first, last }) => [first, last]))].sort((a, b) => (a < b ? -1 : 1));

  /** Odd cells are the ends themselves, even cells the stretches between them. */
  function cellOf(address: Address): number {
    let low = 0;
    for (let high = ends.length; low < high;) {
      const middle = (low + high) >> 1;
      if (ends[middle] < address) low = middle + 1;
      else high = middle;
    }
    return 2 * low + (ends[low] === address ? 1 : 0);
  }

  const cells = Array.from<number[] | undefined>({ length: 2 * ends.length + 1 });
  for (const { position, first, last } of ranges) {
    for (let cell = cellOf(first), end = cellOf(last); cell <= end; cell++) (cells[cell] ??= []).push(position);
  }
  return (address) => cells[cellOf(address)] ?? NONE;
}
