import type { Rule } from '../siteRules.ts';
import { foldCase, NONE } from './literalIndex.ts';
import { atEnd, atStart, Wildcard } from './wildcard.ts';
import { rulesAt, union, wildcardSet } from './wildcardSet.ts';

/** Takes a query as its decoded `name=value` pairs. */
export function queryMatcher(rules: readonly Rule[]): (pairs: readonly string[]) => readonly Rule[] {
  if (rules.length === 0) return () => NONE;
  // A "+" copied from a URL stands for a space, which matches both.
  const matching = wildcardSet(
    rules.map(({ name }, position) => ({ position, wildcard: new Wildcard(name.replaceAll('+', ' ')) })),
  );
  return (pairs) => {
    let found: readonly number[] = NONE;
    for (const pair of pairs) found = union(found, matching(foldCase(pair), atStart, atEnd));
    return rulesAt(rules, found);
  };
}
