import { STATUS_CODES } from 'node:http';
import type { ReportColumn } from '../../../shared/reports.ts';
import { OUTCOME } from '../classify/classifier.ts';
import { textsOf } from '../warehouse/dictionary.ts';
import { FAILURES } from '../warehouse/factTables.ts';
import { statement } from '../warehouse/statements.ts';
import { COLUMN, percent, textColumn, type Define, type Definition } from './definition.ts';
import { Pairs, Sums, type Grouping, type HitTypes } from './grouping.ts';
import { byteNotes, sumHits } from './hitSums.ts';
import { rank } from './ranking.ts';
import { scanFacts, type Scope } from './scan.ts';

const STATUS = textColumn('status', 'Status');

function rankedHits(
  scope: Scope,
  labels: ReportColumn[],
  grouping: Omit<Grouping<HitTypes>, 'keyOf'>,
  noteFor: (rowCount: number) => string,
): Definition {
  return {
    run(limit) {
      const { byGroup, total } = sumHits(scope, grouping);
      const ranking = rank(
        Array.from(byGroup, (sum) => sum?.hits ?? 0),
        limit,
        grouping.labelsOf,
      );
      return {
        columns: [...labels, COLUMN.hits, COLUMN.share, COLUMN.bytesSent],
        rows: ranking.groups.map((group, at) => {
          const { hits, bytesSent } = byGroup[group]!;
          return { ...ranking.labels[at], hits, share: percent(hits, total.hits), bytesSent };
        }),
        rowCount: ranking.rowCount,
        totals: { hits: total.hits, bytesSent: total.bytesSent },
        drillKeys: ranking.groups.map(() => null),
        chart: { kind: 'bars', labels: labels.map(({ key }) => key), value: 'hits' },
        notes: [noteFor(ranking.rowCount), ...byteNotes(total)],
      };
    },
  };
}

export const crawlers: Define = (scope) => {
  const ruleName = statement<string>(scope.db, 'SELECT Name FROM Rule WHERE RuleID = ?').pluck();
  const whyNone = scope.site.settings.excludeCrawlers
    ? 'No hit here was excluded as a crawler. Crawlers are found by user agent, so the logs must record it.'
    : 'The default crawler list is switched off, so crawlers count as people.';
  return rankedHits(
    scope,
    [textColumn('crawler', 'Crawler')],
    {
      columns: ['rule'],
      groupsOf: ({ rule, outcome }) => rule.map((id, row) => (outcome[row] === OUTCOME.crawler ? id : 0)),
      labelsOf: (ids) => ids.map((id) => ({ crawler: ruleName.get(id) ?? '' })),
    },
    (rowCount) => (rowCount > 0 ? 'The hits that were excluded as crawlers. Share is of all crawler hits.' : whyNone),
  );
};

export const status: Define = (scope) =>
  rankedHits(
    scope,
    [STATUS, textColumn('meaning', 'Meaning')],
    {
      columns: ['status'],
      // One more, because 0 is a status that was not logged.
      groupsOf: (block) => block.status.map((code) => code + 1),
      labelsOf: (groups) =>
        groups.map((group) => ({
          status: group > 1 ? String(group - 1) : null,
          meaning: STATUS_CODES[group - 1] ?? '',
        })),
    },
    () => 'Every hit counts, excluded ones too.',
  );

export const failingUrls: Define = (scope) => ({
  run(limit) {
    const pairs = new Pairs();
    const hits = new Sums();
    for (const block of scanFacts(scope, FAILURES, ['status', 'path', 'hits'])) {
      hits.add(pairs.groupsOf(block.status, block.path), block.hits);
    }
    const { groups, labels, rowCount } = rank(hits.values, limit, (shown) => {
      const parts = shown.map((group) => pairs.partsOf(group));
      const paths = textsOf(
        scope.db,
        'Path',
        parts.map(([, path]) => path),
      );
      return parts.map(([code], at) => ({ path: paths[at], status: String(code) }));
    });
    const { total } = hits;
    return {
      columns: [{ ...COLUMN.path, label: 'URL' }, STATUS, COLUMN.hits, COLUMN.share],
      rows: groups.map((group, at) => ({ ...labels[at], hits: hits.of(group), share: percent(hits.of(group), total) })),
      rowCount,
      totals: { hits: total },
      drillKeys: groups.map(() => null),
      chart: { kind: 'bars', labels: ['path', 'status'], value: 'hits' },
      notes: [
        rowCount > 0
          ? 'Hits with a status of 400 or more, from crawlers and for excluded files too.'
          : 'No hit here has a status of 400 or more.',
      ],
    };
  },
});
