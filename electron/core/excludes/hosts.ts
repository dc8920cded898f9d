import { parseAddress } from '../../../shared/address.ts';
import { parseHostPattern } from '../../../shared/hostPattern.ts';
import type { Rule } from '../siteRules.ts';
import { foldCase, NONE } from './literalIndex.ts';
import { rangeTable, type PlacedRange } from './rangeTable.ts';
import { atEnd, atStart, Wildcard } from './wildcard.ts';
import { rulesAt, union, wildcardSet, type PlacedWildcard } from './wildcardSet.ts';

export function hostMatcher(rules: readonly Rule[]): (canonicalClient: string) => readonly Rule[] {
  const ranges: PlacedRange[] = [];
  const names: PlacedWildcard[] = [];
  rules.forEach((rule, position) => {
    const host = parseHostPattern(rule.name);
    if ('problem' in host) throw new Error(`The saved host exclusion ${rule.name} is not valid. ${host.problem}`);
    if (host.range) ranges.push({ position, ...host.range });
    else names.push({ position, wildcard: new Wildcard(host.name) });
  });
  const inIPv4 = rangeTable(ranges.filter(({ first }) => typeof first === 'number'));
  const inIPv6 = rangeTable(ranges.filter(({ first }) => typeof first === 'string'));
  const named = wildcardSet(names);

  return (client) => {
    if (client === '') return NONE;
    const address = ranges.length > 0 ? parseAddress(client) : null;
    const byAddress = address === null ? NONE : (typeof address === 'number' ? inIPv4 : inIPv6)(address);
    return rulesAt(rules, names.length > 0 ? union(byAddress, named(foldCase(client), atStart, atEnd)) : byAddress);
  };
}
