import { extensionOf } from '../../../shared/exclusionNames.ts';
import type { Rule } from '../siteRules.ts';
import { NONE } from './literalIndex.ts';
import { rulesAt, union } from './wildcardSet.ts';

export function fileTypeMatcher(rules: readonly Rule[]): (decodedPath: string) => readonly Rule[] {
  const extensions = rules.map(({ name }) => extensionOf(name));
  const positionsOf = Map.groupBy(extensions.keys(), (position) => extensions[position]);
  const longest = extensions.reduce((most, { length }) => Math.max(most, length), 0);

  return (path) => {
    const start = path.lastIndexOf('/') + 1;
    const parameters = path.indexOf(';', start);
    const end = parameters < 0 ? path.length : parameters;
    let found: readonly number[] = NONE;
    let dot = path.indexOf('.', Math.max(start, end - longest));
    for (; dot >= 0 && dot < end; dot = path.indexOf('.', dot + 1)) {
      found = union(found, positionsOf.get(path.slice(dot, end).toLowerCase()) ?? NONE);
    }
    return rulesAt(rules, found);
  };
}
