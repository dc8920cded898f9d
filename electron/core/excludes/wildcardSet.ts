import { literalIndex, NONE } from './literalIndex.ts';
import type { Boundary, Wildcard } from './wildcard.ts';

/** A pattern, and the position in its category's list of the rule that it came from. */
export interface PlacedWildcard {
  position: number;
  wildcard: Wildcard;
}

/** Gives the positions of the patterns that match case-folded text. */
export function wildcardSet(
  patterns: readonly PlacedWildcard[],
): (text: string, canStart: Boundary, canEnd: Boundary) => readonly number[] {
  if (patterns.length === 0) return () => NONE;
  const candidatesFor = literalIndex(patterns.map(({ wildcard }) => wildcard.literals));
  return (text, canStart, canEnd) => {
    let found: number[] | undefined;
    for (const candidate of candidatesFor(text)) {
      const { wildcard, position } = patterns[candidate];
      if (wildcard.matches(text, canStart, canEnd)) (found ??= []).push(position);
    }
    return found ?? NONE;
  };
}

/** Joins two ascending lists of positions. */
export function union(a: readonly number[], b: readonly number[]): readonly number[] {
  if (a.length === 0) return b;
  return b.length === 0 ? a : [...new Set([...a, ...b])].sort((x, y) => x - y);
}

export function rulesAt<Item>(rules: readonly Item[], positions: readonly number[]): readonly Item[] {
  return positions.length === 0 ? NONE : positions.map((position) => rules[position]);
}
