import { z } from 'zod';
import type { DeletionResult, DeletionSize, DeletionTarget } from './contract/deletion.ts';
import { UserError } from './errors.ts';
import { importTaskSchema, sitesOf } from './importTask.ts';
import { count } from './names.ts';
import type { SiteConfig } from './site.ts';
import { parseTimeRange, type TimeRange } from './timeRange.ts';

const DAYS_ADVICE = 'Give a whole number of days from 1 to 10000.';
export const daysSchema = z.int(DAYS_ADVICE).min(1, DAYS_ADVICE).max(10_000, DAYS_ADVICE);

/** A deletion as a package states it. Days are each site's own. */
export const deletionTaskSchema = z.strictObject({
  task: z.literal('deleteData'),
  sites: importTaskSchema.shape.sites,
  /** Today and this many whole days before it stay. */
  olderThanDays: daysSchema.optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  /** The orders of those days go too. */
  withOrders: z.boolean().optional(),
});
export type DeletionTask = z.infer<typeof deletionTaskSchema>;
type Period = Omit<DeletionTask, 'task' | 'sites'>;

function rangeOf({ olderThanDays, from, to }: Period, timeZone: string, now: Temporal.Instant): TimeRange {
  const hasDates = from !== undefined || to !== undefined;
  if (hasDates === (olderThanDays !== undefined)) {
    throw new UserError('Say what to delete: either a number of days to keep, or a date range.');
  }
  if (hasDates) return parseTimeRange({ from, to }, timeZone);
  const firstKept = now.toZonedDateTimeISO(timeZone).subtract({ days: olderThanDays }).startOfDay();
  return { to: firstKept.epochMilliseconds / 1000 };
}

export function rangeTarget(site: SiteConfig, period: Period, now = Temporal.Now.instant()): DeletionTarget {
  return {
    kind: 'range',
    siteId: site.id,
    ...rangeOf(period, site.settings.timeZone, now),
    withOrders: period.withOrders,
  };
}

/** One for each site, or an error that says why the task cannot run in this workspace. */
export function deletionTargetsOf(task: DeletionTask, allSites: SiteConfig[]): DeletionTarget[] {
  return sitesOf(task.sites, allSites).map((site) => rangeTarget(site, task));
}

export function summarizeDeletionTask({ sites, olderThanDays, from, to, withOrders }: DeletionTask): string {
  const period = [
    olderThanDays && `older than ${count(olderThanDays, 'day')}`,
    from && `from ${from}`,
    to && `to ${to}`,
    withOrders && '(orders too)',
  ];
  return `${sites === 'all' ? 'All sites' : sites.join(', ')} · Data ${period.filter(Boolean).join(' ')}`;
}

export function isNothing({ hits, orders, profiles }: DeletionSize): boolean {
  return hits + orders + profiles === 0;
}

export function describeSize(size: DeletionSize): string {
  const others = [size.orders > 0 && count(size.orders, 'order'), size.profiles > 0 && count(size.profiles, 'profile')];
  return new Intl.ListFormat('en-GB').format([describeHits(size), ...others.filter((part) => part !== false)]);
}

function describeHits({ hits, requests, files, imports }: DeletionSize): string {
  if (hits === 0) return 'no hits';
  return `${count(hits, 'hit')} (${count(requests, 'request')}) from ${count(files, 'log')} in ${count(imports, 'import')}`;
}

export function describeDeletion(result: DeletionResult): string {
  const retaken = ` Took ${count(result.hitsRetaken, 'hit')} from other logs that had repeated the deleted lines.`;
  return `Deleted ${describeSize(result)}.${result.hitsRetaken > 0 ? retaken : ''}`;
}
