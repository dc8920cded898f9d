import type { ReportFilter } from '../../../shared/contract/reports.ts';
import { UserError } from '../../../shared/errors.ts';
import type { SiteConfig } from '../../../shared/site.ts';
import { readSite } from '../admin/sites.ts';
import { QUARTER_HOUR } from '../logs/clock.ts';
import { NO_END } from '../pieces/intervals.ts';
import type { Workspace } from '../workspace.ts';
import type { Scope } from './scan.ts';

export interface ReportScope extends Scope {
  /** As last saved, so a new zone or domain shows without synchronization. */
  site: SiteConfig;
  /** The period asked for cut a quarter hour. */
  isWidened: boolean;
}

/** The last second of the year 9999. */
const LATEST = 253_402_300_799;

/** Hits are summed by quarter hour, so every report takes whole ones: that keeps their totals equal. */
export function scopeOf(workspace: Workspace, filter: ReportFilter): ReportScope {
  const { siteId, applicationId = null } = filter;
  const site = readSite(workspace.admin, siteId);
  if (applicationId !== null && !site.applications.some(({ id }) => id === applicationId)) {
    throw new UserError('This application no longer exists. Choose another.');
  }
  if ((filter.from ?? -Infinity) >= (filter.to ?? Infinity)) {
    throw new UserError('The period is empty. Its end must come after its start.');
  }
  const [start, end] = [filter.from ?? 0, filter.to ?? NO_END].map((time) => Math.min(Math.max(time, 0), LATEST));
  const from = Math.floor(start / QUARTER_HOUR) * QUARTER_HOUR;
  const to = end === LATEST ? NO_END : Math.ceil(end / QUARTER_HOUR) * QUARTER_HOUR;
  const isWidened = from !== start || (to !== end && to !== NO_END);
  return { db: workspace.warehouse, site, siteId, applicationId, from, to, isWidened };
}

export function localTime({ site }: ReportScope, time: number): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time * 1000).toZonedDateTimeISO(site.settings.timeZone);
}

export function startsDay(time: Temporal.ZonedDateTime): boolean {
  return time.equals(time.startOfDay());
}

export function describeScope(scope: ReportScope): string {
  const { site, applicationId, from, to } = scope;
  const inWords = (time: number, isEnd: boolean): string => {
    const local = localTime(scope, time);
    if (!startsDay(local)) return local.toPlainDateTime().toString({ smallestUnit: 'minute' }).replace('T', ' ');
    return local
      .toPlainDate()
      .subtract({ days: isEnd ? 1 : 0 })
      .toString();
  };
  const first = from > 0 ? inWords(from, false) : null;
  const last = to < NO_END ? inWords(to, true) : null;
  const open = first ? `From ${first}` : last ? `Up to ${last}` : 'All dates';
  const period = first && last ? [...new Set([first, last])].join(' to ') : open;
  const application = site.applications.find(({ id }) => id === applicationId)?.name ?? 'All applications';
  return [site.name, application, period, site.settings.timeZone].join(' · ');
}
