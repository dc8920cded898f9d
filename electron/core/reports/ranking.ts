import type { Row } from './definition.ts';

/** The indexes of the `limit` highest scores above 0 and of all that tie with them, and how many are above 0. */
export function highest(scores: ArrayLike<number>, limit: number): { indexes: number[]; count: number } {
  let indexes: number[] = [];
  let [count, floor, room] = [0, 0, limit * 4];
  const trim = (): void => {
    floor = new Float64Array(indexes.map((index) => scores[index])).sort()[indexes.length - limit];
    indexes = indexes.filter((index) => scores[index] >= floor);
    room = indexes.length * 4;
  };
  for (let index = 0; index < scores.length; index++) {
    if (!(scores[index] > 0)) continue;
    count++;
    if (scores[index] >= floor && indexes.push(index) >= room) trim();
  }
  if (indexes.length > limit) trim();
  return { indexes, count };
}

export interface Ranking {
  groups: number[];
  labels: Row[];
  rowCount: number;
}

/** Highest first. Ties go by their labels, since key numbers depend on the order of imports. */
export function rank(scores: ArrayLike<number>, limit: number, labelsOf: (groups: number[]) => Row[]): Ranking {
  const { indexes, count } = highest(scores, limit);
  const ranked = labelsOf(indexes)
    .map((label, at) => ({ group: indexes[at], label, text: Object.values(label).join('\0') }))
    .sort((a, b) => scores[b.group] - scores[a.group] || (a.text < b.text ? -1 : 1))
    .slice(0, limit);
  return { groups: ranked.map(({ group }) => group), labels: ranked.map(({ label }) => label), rowCount: count };
}

/** A table from each group to its place in the list, from 1. */
export function placesOf(groups: readonly number[]): Uint32Array {
  const places = new Uint32Array(groups.reduce((most, group) => Math.max(most, group), 0) + 1);
  for (let at = 0; at < groups.length; at++) places[groups[at]] = at + 1;
  return places;
}
