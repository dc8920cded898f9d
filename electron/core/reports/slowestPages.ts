import { grown } from '../warehouse/columns.ts';
import { REQUESTS } from '../warehouse/factTables.ts';
import { COLUMN, type Define, type ReportBody } from './definition.ts';
import { visitsWithGroup } from './drillDown.ts';
import { byText, Sums, type Grouping, type RequestTypes } from './grouping.ts';
import { rankRequests } from './rankedRequests.ts';
import { scanFacts, type Scope } from './scan.ts';

/** An average of fewer says little. */
const FEWEST_REQUESTS = 5;

function timedPages({ path, milliseconds }: { path: Uint32Array; milliseconds: Int32Array }): Uint32Array {
  const groups = new Uint32Array(path.length);
  for (let row = 0; row < path.length; row++) if (milliseconds[row] >= 0) groups[row] = path[row];
  return groups;
}

function timesOfPages(scope: Scope): { sums: Sums; longest: Uint32Array } {
  const sums = new Sums();
  let longest = new Uint32Array(0);
  for (const block of scanFacts(scope, REQUESTS, ['path', 'milliseconds'])) {
    const { milliseconds } = block;
    const groups = timedPages(block);
    sums.add(groups, milliseconds);
    if (longest.length < sums.values.length) longest = grown(longest, sums.values.length);
    for (let row = 0; row < groups.length; row++) {
      if (milliseconds[row] > longest[groups[row]]) longest[groups[row]] = milliseconds[row];
    }
  }
  return { sums, longest };
}

export const slowestPages: Define = (scope) => {
  const grouping: Grouping<RequestTypes> = {
    ...byText<RequestTypes>(scope.db, 'path', 'Path', 'path'),
    columns: ['path', 'milliseconds'],
    groupsOf: timedPages,
  };
  const run = (limit: number): ReportBody => {
    const { sums, longest } = timesOfPages(scope);
    let fewest = FEWEST_REQUESTS;
    const { groups, rows, rowCount, drillKeys } = rankRequests(scope, REQUESTS, grouping, limit, (requests) => {
      while (fewest > 1 && !requests.some((count) => count >= fewest)) fewest--;
      // One more, so that a page of 0 ms still ranks.
      return requests.map((count, page) => (count >= fewest ? sums.of(page) / count + 1 : 0));
    });
    const rule = fewest > 1 ? ` Pages with fewer than ${fewest} timed requests are left out.` : '';
    return {
      columns: [
        COLUMN.path,
        { key: 'averageMilliseconds', label: 'Average', type: 'milliseconds' },
        { key: 'longestMilliseconds', label: 'Longest', type: 'milliseconds' },
        COLUMN.requests,
        COLUMN.visits,
      ],
      rows: rows.map(({ path, requests, visits }, at) => ({
        path,
        averageMilliseconds: Math.round(sums.of(groups[at]) / Number(requests)),
        longestMilliseconds: longest[groups[at]],
        requests,
        visits,
      })),
      rowCount,
      totals: {},
      drillKeys,
      chart: { kind: 'bars', labels: ['path'], value: 'averageMilliseconds' },
      notes: [
        rowCount > 0
          ? `The time that the server took for page requests.${rule}`
          : 'No request here records the time taken. Log time-taken in IIS, %D in Apache or $request_time in nginx.',
      ],
    };
  };
  return { run, drill: (drillKey) => visitsWithGroup(scope, REQUESTS, grouping, drillKey) };
};
