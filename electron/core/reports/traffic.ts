import { OUTCOME_LABELS, OUTCOMES, positions, type Outcome } from '../../../shared/outcomes.ts';
import type { Chart, ReportColumn } from '../../../shared/reports.ts';
import { VISITS } from '../warehouse/factTables.ts';

import { Calendar } from './calendar.ts';
import { COLUMN, type Define, type Definition, type ReportBody, type Row } from './definition.ts';
import { visitsInGroup } from './drillDown.ts';
import { Sums } from './grouping.ts';
import { byteNotes, HitSum, sumHits } from './hitSums.ts';
import type { ReportScope } from './reportScope.ts';
import { scanFacts } from './scan.ts';
import { usersOverTime } from './usersOverTime.ts';

const POSITION = positions(OUTCOMES);
const EXCLUDED = OUTCOMES.slice(POSITION.host, POSITION.request);

/** What a report over time adds to the hits, requests, visits and bytes that they all have. */
interface OverTime {
  columns: ReportColumn[];
  chart: Chart;
  notes: string[];
  /** Counts, and gives the cells of a row; the group is null for the totals. */
  prepare: (calendar: Calendar) => (group: number | null, sum: HitSum, common: Row) => Row;
}

export function overTime(scope: ReportScope, by: string, report: OverTime): Definition {
  const calendar = new Calendar(scope, by);
  const run = (): ReportBody => {
    const { byGroup, total } = sumHits(scope, calendar);
    const visits = new Sums();
    for (const block of scanFacts(scope, VISITS, ['time'])) visits.add(calendar.groupsOf(block));
    const moreCells = report.prepare(calendar);
    const cellsOf = (group: number | null): Row => {
      const sum = group === null ? total : (byGroup[group] ?? new HitSum());
      // A quiet row has 0 bytes only where the logs would have recorded them.
      const ifQuiet = (ofAll: number | null): number | null => (sum.hits === 0 && ofAll !== null ? 0 : null);
      const common = {
        hits: sum.hits,
        requests: sum.hitsByOutcome[POSITION.request],
        visits: group === null ? visits.total : visits.of(group),
        bytesSent: sum.bytesSent ?? ifQuiet(total.bytesSent),
        bytesReceived: sum.bytesReceived ?? ifQuiet(total.bytesReceived),
      };
      const cells: Row = { ...common, ...moreCells(group, sum, common) };
      return Object.fromEntries(report.columns.map(({ key }) => [key, cells[key]]));
    };
    const { groups, notes } = calendar.fill();
    return {
      columns: [...calendar.labelColumns, ...report.columns],
      rows: calendar.labelsOf(groups).map((label, at) => ({ ...label, ...cellsOf(groups[at]) })),
      rowCount: groups.length,
      totals: cellsOf(null),
      drillKeys: groups.map((group) => (visits.of(group) > 0 ? calendar.keyOf(group) : null)),
      chart: report.chart,
      notes: [...report.notes, ...notes, ...(report.columns.includes(COLUMN.bytesSent) ? byteNotes(total) : [])],
    };
  };
  return { run, drill: (drillKey) => visitsInGroup(scope, calendar, drillKey) };
}

export const summaryHitCounts: Define = (scope, by) =>
  overTime(scope, by, {
    columns: [
      COLUMN.hits,
      COLUMN.requests,
      COLUMN.visits,
      COLUMN.bytesSent,
      ...EXCLUDED.map((key): ReportColumn => ({ key, label: OUTCOME_LABELS[key], type: 'count' })),
    ],
    chart: { kind: 'trend', x: by, series: ['requests', ...EXCLUDED], stacked: true },
    notes: ['Every hit counts, excluded ones too. Requests are the hits that are pages seen by people.'],
    prepare: () => (_, sum) => Object.fromEntries(EXCLUDED.map((key) => [key, sum.hitsByOutcome[POSITION[key]]])),
  });

export const bandwidth: Define = (scope, by) => {
  const outcomes: Outcome[] = ['request', ...EXCLUDED];
  const columns = outcomes.map((key): ReportColumn => ({
    key: `${key}Bytes`,
    label: OUTCOME_LABELS[key],
    type: 'bytes',
  }));
  return overTime(scope, by, {
    columns: [
      COLUMN.bytesSent,
      { key: 'bytesReceived', label: 'Bytes received', type: 'bytes' },
      COLUMN.hits,
      COLUMN.requests,
      COLUMN.visits,
      ...columns,
    ],
    chart: { kind: 'trend', x: by, series: columns.map(({ key }) => key), stacked: true },
    notes: ['The bytes of every hit count, excluded ones too. Bytes sent are split by outcome.'],
    prepare:
      () =>
      (_, sum, { bytesSent }) =>
        Object.fromEntries(
          outcomes.map((key) => [`${key}Bytes`, bytesSent === null ? null : sum.sentByOutcome[POSITION[key]]]),
        ),
  });
};

export const usage: Define = (scope, by) =>
  overTime(scope, by, {
    columns: [COLUMN.hits, COLUMN.requests, COLUMN.visits, COLUMN.users, COLUMN.bytesSent],
    chart:
      by === 'weekday-hour'
        ? { kind: 'heatMap', x: 'hour', y: 'weekday', value: 'requests' }
        : { kind: 'trend', x: by, series: ['requests', 'visits', 'users'], stacked: false },
    notes: [
      'A visit counts where it starts. A user counts in each row where they made a request, and once in the total.',
    ],
    prepare(calendar) {
      const { users, counts } = usersOverTime(scope, calendar);
      return (group) => ({ users: group === null ? users.size : (counts[group] ?? 0) });
    },
  });
