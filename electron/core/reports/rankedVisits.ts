import type { ReportColumn } from '../../../shared/reports.ts';
import { VISITS } from '../warehouse/factTables.ts';

import { COLUMN, percent, type Definition, type ReportBody } from './definition.ts';
import { countDistinct, type Part } from './distinct.ts';
import { visitsInGroup } from './drillDown.ts';
import { lookUp, Sums, type Grouping, type VisitTypes } from './grouping.ts';
import { placesOf, rank } from './ranking.ts';
import { scanFacts, type Scope } from './scan.ts';
import { UserTable } from './userTable.ts';

interface VisitReport {
  labels: ReportColumn[];
  grouping: Grouping<VisitTypes>;
  notes: string[];
  /** The groups to show, in this order and even if empty, in place of a ranking. */
  fixedGroups?: number[];
}

/** Visits and their users, by group. */
export function rankedVisits(scope: Scope, { labels, grouping, notes, fixedGroups }: VisitReport): Definition {
  const run = (limit: number): ReportBody => {
    const visits = new Sums();
    const parts = Array.from(scanFacts(scope, VISITS, [...grouping.columns, 'user']), (block) => {
      const groups = grouping.groupsOf(block);
      visits.add(groups);
      return { groups, user: block.user };
    });
    const { total } = visits;
    const ranking =
      fixedGroups && total > 0
        ? { groups: fixedGroups, labels: grouping.labelsOf(fixedGroups), rowCount: fixedGroups.length }
        : rank(visits.values, limit, grouping.labelsOf);

    const places = placesOf(ranking.groups);
    const users = new UserTable(scope);
    const members = parts.map(({ groups, user }): Part => {
      const shown = lookUp(groups, places);
      return [shown, users.add(user, shown)];
    });
    const userCounts = countDistinct(members, ranking.groups.length, users.size);
    return {
      columns: [...labels, COLUMN.visits, COLUMN.share, COLUMN.users],
      rows: ranking.groups.map((group, at) => ({
        ...ranking.labels[at],
        visits: visits.of(group),
        share: percent(visits.of(group), total),
        users: userCounts[at + 1],
      })),
      rowCount: ranking.rowCount,
      totals: { visits: total },
      drillKeys: ranking.groups.map((group) => (visits.of(group) > 0 ? grouping.keyOf(group) : null)),
      chart: { kind: 'bars', labels: labels.map(({ key }) => key), value: 'visits' },
      notes:
        scope.applicationId === null
          ? notes
          : [...notes, 'A visit with a request in this application counts whole, with its pages in others.'],
    };
  };
  return { run, drill: (drillKey) => visitsInGroup(scope, grouping, drillKey) };
}
