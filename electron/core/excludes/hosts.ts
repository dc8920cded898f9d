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
  const { number: ipv4 = [], string: ipv6 = [] } = Object.groupBy(ranges, ({ first }) => typeof first);
  const inIPv4 = rangeTable(ipv4);
  const inIPv6 = rangeTable(ipv6);
  const named = wildcardSet(names);

  return (client) => {
    if (client === '') return NONE;
    const address = (client.includes(':') ? ipv6 : ipv4).length > 0 ? parseAddress(client) : null;
    const byAddress = address === null ? NONE : (typeof address === 'number' ? inIPv4 : inIPv6)(address);
    return rulesAt(rules, names.length > 0 ? union(byAddress, named(foldCase(client), atStart, atEnd)) : byAddress);
  };
}
