/** A set of whole numbers, as sorted and separate [from, to) pairs. */
export type Intervals = readonly (readonly [number, number])[];

export const NO_END = Number.MAX_SAFE_INTEGER;
export const EVERYTHING: Intervals = [[0, NO_END]];

export function interval(from: number, to: number): Intervals {
  return from < to ? [[from, to]] : [];
}

/** The first index for which the test holds, given that it holds for all after it; else the length. */
export function firstIndex(length: number, holds: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function contains(set: Intervals, value: number): boolean {
  const index = firstIndex(set.length, (at) => set[at][1] > value);
  return index < set.length && set[index][0] <= value;
}

export function union(a: Intervals, b: Intervals): Intervals {
  const joined: [number, number][] = [];
  for (const [from, to] of [...a, ...b].sort(([one], [other]) => one - other)) {
    const last = joined.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else joined.push([from, to]);
  }
  return joined;
}

function complement(set: Intervals): Intervals {
  const starts = [0, ...set.map(([, to]) => to)];
  return starts.flatMap((from, index) => interval(from, set[index]?.[0] ?? NO_END));
}

export function subtract(a: Intervals, b: Intervals): Intervals {
  return complement(union(complement(a), b));
}

export function intersect(a: Intervals, b: Intervals): Intervals {
  return subtract(a, complement(b));
}
