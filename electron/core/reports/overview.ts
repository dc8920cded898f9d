import type { Overview, PeriodTotals } from '../../../shared/contract/reports.ts';
import { OUTCOMES, type OutcomeCounts } from '../../../shared/outcomes.ts';
import { DAY, QUARTER_HOUR } from '../logs/clock.ts';
import { NO_END } from '../pieces/intervals.ts';
import { listBlocks } from '../warehouse/blocks.ts';
import { HIT_TOTALS } from '../warehouse/factTables.ts';
import type { Row } from './definition.ts';
import { Sums } from './grouping.ts';
import { localTime, startsDay, type ReportScope } from './reportScope.ts';
import { runReport } from './runReport.ts';
import { scanFacts, type Scope } from './scan.ts';

export function spanOf({ db, siteId }: Pick<Scope, 'db' | 'siteId'>): { from: number; to: number } | null {
  const blocks = listBlocks(db, HIT_TOTALS, siteId);
  if (blocks.length === 0) return null;
  return {
    from: blocks.reduce((first, { firstTime }) => Math.min(first, firstTime), Infinity),
    to: blocks.reduce((last, { lastTime }) => Math.max(last, lastTime), 0) + QUARTER_HOUR,
  };
}

function stepFor(scope: Scope): string {
  const span = spanOf(scope) ?? { from: 0, to: 0 };
  const days = (Math.min(scope.to, span.to) - Math.max(scope.from, span.from)) / DAY;
  return days <= 3 ? 'hour' : days <= 120 ? 'day' : days <= 730 ? 'week' : 'month';
}

/** Whole days are compared with as many whole days, even if the clocks change in between. */
function periodBefore(scope: ReportScope): ReportScope | null {
  const { from, to } = scope;
  if (from === 0 || to === NO_END) return null;
  const [first, end] = [localTime(scope, from), localTime(scope, to)];
  const start =
    startsDay(first) && startsDay(end)
      ? first.subtract(first.toPlainDate().until(end.toPlainDate())).startOfDay().epochMilliseconds / 1000
      : from - (to - from);
  return { ...scope, from: Math.max(start, 0), to: from };
}

function periodTotals({ hits, requests, visits, users, bytesSent }: Row): PeriodTotals {
  return { hits, requests, visits, users, bytesSent } as PeriodTotals;
}

export function overviewOf(scope: ReportScope): Overview {
  const trend = runReport(scope, { name: 'usage', by: stepFor(scope) });
  const earlier = periodBefore(scope);
  const before = earlier && periodTotals(runReport(earlier, { name: 'usage', by: 'month' }).totals);
  const byOutcome = new Sums();
  for (const { outcome, hits } of scanFacts(scope, HIT_TOTALS, ['outcome', 'hits']))
    byOutcome.add(new Uint32Array(outcome), hits);
  return {
    totals: periodTotals(trend.totals),
    before: before?.hits ? before : null,
    outcomes: Object.fromEntries(OUTCOMES.map((outcome, at) => [outcome, byOutcome.of(at)])) as OutcomeCounts,
    trend,
  };
}
