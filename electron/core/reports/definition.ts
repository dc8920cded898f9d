import type { Cell, Report, ReportColumn } from '../../../shared/reports.ts';
import type { VisitTest } from './drillDown.ts';
import type { ReportScope } from './reportScope.ts';

export type Row = Record<string, Cell>;
/** It has a subtitle only where it covers less than was asked for. */
export type ReportBody = Omit<Report, 'name' | 'title' | 'subtitle'> & Partial<Pick<Report, 'subtitle'>>;

/** One report, for one scope and variant. */
export interface Definition {
  run: (limit: number) => ReportBody;
  /** Picks the visits behind a row. Missing where the rows count hits, which belong to no visit. */
  drill?: (drillKey: string) => VisitTest;
}

export type Define = (scope: ReportScope, by: string) => Definition;

export const COLUMN = {
  path: { key: 'path', label: 'Page', type: 'text', holds: 'path' },
  hits: { key: 'hits', label: 'Hits', type: 'count' },
  requests: { key: 'requests', label: 'Requests', type: 'count' },
  visits: { key: 'visits', label: 'Visits', type: 'count' },
  users: { key: 'users', label: 'Users', type: 'count' },
  share: { key: 'share', label: 'Share', type: 'percent' },
  bytesSent: { key: 'bytesSent', label: 'Bytes sent', type: 'bytes' },
} as const satisfies Record<string, ReportColumn>;

export function textColumn(key: string, label: string): ReportColumn {
  return { key, label, type: 'text' };
}

/** To two decimals. */
export function percent(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((part / whole) * 10_000) / 100;
}
