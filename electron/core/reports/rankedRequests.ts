import type { Columns } from '../warehouse/columns.ts';
import type { FactTable, FactTypes } from '../warehouse/factTables.ts';
import type { Row } from './definition.ts';
import { countDistinct, type Part } from './distinct.ts';
import { lookUp, Sums, type Grouping } from './grouping.ts';
import { placesOf, rank } from './ranking.ts';
import { scanFacts, type Scope } from './scan.ts';
import { VisitIndex } from './visitIndex.ts';

interface RankedRequests {
  groups: number[];
  /** The labels, with requests, visits and users. */
  rows: Row[];
  rowCount: number;
  drillKeys: string[];
  requests: number;
  /** Of the whole scope. */
  countUsers: () => number;
}

/** Ranks groups of facts by their number. `parts` holds each scanned block's groups. */
export function rankFacts<Types extends FactTypes>(
  scope: Scope,
  table: FactTable<Types>,
  grouping: Grouping<Types>,
  limit: number,
  scoresOf = (requests: Float64Array): Float64Array => requests,
): ReturnType<typeof rank> & { requests: Sums; parts: Uint32Array[] } {
  const requests = new Sums();
  const parts = Array.from(scanFacts(scope, table, grouping.columns), (block) =>
    grouping.groupsOf(block as Columns<Types>),
  );
  for (const part of parts) requests.add(part);
  return { ...rank(scoresOf(requests.values), limit, grouping.labelsOf), requests, parts };
}

/** Ranks groups of requests. Visits and users are counted only for the rows shown. */
export function rankRequests<Types extends FactTypes & { user: Float64ArrayConstructor }>(
  scope: Scope,
  table: FactTable<Types>,
  grouping: Grouping<Types>,
  limit: number,
  scoresOf?: (requests: Float64Array) => Float64Array,
): RankedRequests {
  const { groups, labels, rowCount, requests, parts } = rankFacts(scope, table, grouping, limit, scoresOf);
  const places = placesOf(groups);
  const index = new VisitIndex(scope);
  const users: Part[] = [];
  const visits: Part[] = [];
  // Within one transaction, a second scan gives the same rows in the same order.
  let part = 0;
  for (const block of scanFacts(scope, table, ['user', 'time'])) {
    const shown = lookUp(parts[part++], places);
    const located = index.locate(block, shown);
    users.push([shown, located.users]);
    visits.push([shown, located.visits]);
  }
  const userCounts = countDistinct(users, groups.length, index.users.size);
  const visitCounts = countDistinct(visits, groups.length, index.ids.length);
  return {
    groups,
    rows: groups.map((group, at) => ({
      ...labels[at],
      requests: requests.of(group),
      visits: visitCounts[at + 1],
      users: userCounts[at + 1],
    })),
    rowCount,
    drillKeys: groups.map((group) => grouping.keyOf(group)),
    requests: requests.total,
    countUsers: () => index.countUsers(),
  };
}
