import type { ReportColumn } from '../../../shared/reports.ts';
import { REQUESTS } from '../warehouse/factTables.ts';
import { COLUMN, percent, type Define, type Definition, type ReportBody } from './definition.ts';
import { visitsWithGroup } from './drillDown.ts';
import { byText, type Grouping, type RequestTypes } from './grouping.ts';
import { rankRequests } from './rankedRequests.ts';
import type { Scope } from './scan.ts';
import { cachedClasses } from './textClasses.ts';

/** The chart names its bars by the first label. */
export function mostRequested(
  scope: Scope,
  labels: ReportColumn[],
  grouping: Grouping<RequestTypes>,
  note: string,
): Definition {
  const run = (limit: number): ReportBody => {
    const { rows, rowCount, drillKeys, requests, countUsers } = rankRequests(scope, REQUESTS, grouping, limit);
    return {
      columns: [...labels, COLUMN.requests, COLUMN.visits, COLUMN.users, COLUMN.share],
      rows: rows.map((row) => ({ ...row, share: percent(Number(row.requests), requests) })),
      rowCount,
      totals: { requests, users: countUsers() },
      drillKeys,
      chart: { kind: 'bars', labels: [labels[0].key], value: 'requests' },
      notes: [note],
    };
  };
  return { run, drill: (drillKey) => visitsWithGroup(scope, REQUESTS, grouping, drillKey) };
}

export const pages: Define = (scope) =>
  mostRequested(
    scope,
    [COLUMN.path],
    byText(scope.db, 'path', 'Path', 'path'),
    'Page requests by people, with the visits and users that made them. Share is of all requests.',
  );

const directoriesIn = cachedClasses('Path', (page) => {
  const query = page.indexOf('?');
  return page.slice(0, page.lastIndexOf('/', query < 0 ? page.length : query) + 1) || '/';
});

export const directories: Define = (scope) => {
  const classes = directoriesIn(scope.db);
  return mostRequested(
    scope,
    [{ key: 'directory', label: 'Directory', type: 'text', holds: 'path' }],
    {
      columns: ['path'],
      groupsOf: ({ path }) => classes.classesOf(path),
      labelsOf: (groups) => groups.map((group) => ({ directory: classes.names[group] })),
      keyOf: (group) => classes.names[group],
    },
    'A page counts in its own directory, not in those above it. Share is of all requests.',
  );
};
