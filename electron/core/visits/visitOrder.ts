import { FROM_OUTSIDE } from '../warehouse/factTables.ts';
import type { Steps } from './steps.ts';

/**
 * The rows by user and then by time. Within a second, an arrival from outside comes first. Otherwise rows keep their
 * order, which starts at `oldest` and wraps around.
 */
export function inVisitOrder(
  { time, flags }: Pick<Steps, 'time' | 'flags'>,
  userIndexes: Uint32Array,
  userCount: number,
  oldest = 0,
): Uint32Array {
  const ends = startsOfGroups(userIndexes, userCount);
  const order = new Uint32Array(time.length);
  placeInGroups(userIndexes, oldest, time.length, ends, order);
  placeInGroups(userIndexes, 0, oldest, ends, order);
  for (let index = 0, start = 0; index < userCount; start = ends[index++])
    sortGroup(order, start, ends[index], time, flags);
  return order;
}

function startsOfGroups(groups: Uint32Array, groupCount: number): Uint32Array {
  const sizes = new Uint32Array(groupCount + 1);
  for (let row = 0; row < groups.length; row++) sizes[groups[row] + 1]++;
  return runningTotals(sizes);
}

function runningTotals(values: Uint32Array): Uint32Array {
  for (let at = 1; at < values.length; at++) values[at] += values[at - 1];
  return values;
}

/** Puts each of these rows at its group's next place. */
function placeInGroups(groups: Uint32Array, from: number, to: number, places: Uint32Array, order: Uint32Array): void {
  for (let row = from; row < to; row++) order[places[groups[row]]++] = row;
}

const compareSteps = (time: Uint32Array, flags: Uint8Array, a: number, b: number): number =>
  time[a] - time[b] || (flags[b] & FROM_OUTSIDE) - (flags[a] & FROM_OUTSIDE);

function sortGroup(order: Uint32Array, start: number, end: number, time: Uint32Array, flags: Uint8Array): void {
  let at = start + 1;
  while (at < end && compareSteps(time, flags, order[at - 1], order[at]) <= 0) at++;
  if (at < end) order.subarray(start, end).sort(compareSteps.bind(null, time, flags));
}
