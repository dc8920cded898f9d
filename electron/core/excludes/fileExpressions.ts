import type { Rule } from '../siteRules.ts';
import { foldCase, NONE } from './literalIndex.ts';
import { Wildcard, type Boundary } from './wildcard.ts';
import { rulesAt, union, wildcardSet } from './wildcardSet.ts';

const SLASH = 0x2f;

const atSegmentStart: Boundary = (path, at) => at === 0 || path.charCodeAt(at - 1) === SLASH;
const atSegmentEdge: Boundary = (path, at) =>
  at === path.length || path.charCodeAt(at) === SLASH || path.charCodeAt(at - 1) === SLASH;

export function fileExpressionMatcher(
  rules: readonly Rule[],
): (decodedPath: string, applicationRoot: string) => readonly Rule[] {
  if (rules.length === 0) return () => NONE;
  const patterns = rules.map(({ name }, position) => ({ position, wildcard: new Wildcard(name) }));
  const rooted = wildcardSet(patterns.filter(({ position }) => rules[position].name.startsWith('/')));
  const floating = wildcardSet(patterns.filter(({ position }) => !rules[position].name.startsWith('/')));

  return (decodedPath, applicationRoot) => {
    const path = foldCase(decodedPath);
    const root = foldCase(applicationRoot.endsWith('/') ? applicationRoot.slice(0, -1) : applicationRoot);
    const rootEnd = path.startsWith(root) ? root.length : 0;
    const atRoot: Boundary = (_path, at) => at === 0 || at === rootEnd;
    return rulesAt(rules, union(rooted(path, atRoot, atSegmentEdge), floating(path, atSegmentStart, atSegmentEdge)));
  };
}
