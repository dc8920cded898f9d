import { z } from 'zod';
import type { OutcomeCounts } from '../outcomes.ts';
import { REPORT_NAMES, type Report, type VisitRequest, type VisitSummary } from '../reports.ts';
import { idSchema } from '../site.ts';
import { ofSite, returning } from './channel.ts';

export const reportFilterSchema = ofSite.extend({
  applicationId: idSchema.optional(),
  /** Seconds since 1970, UTC; `from` is inside and `to` is not. An end that is left out is open. */
  from: z.int().optional(),
  to: z.int().optional(),
});
export type ReportFilter = z.infer<typeof reportFilterSchema>;

export const reportRequestSchema = reportFilterSchema.extend({
  name: z.enum(REPORT_NAMES),
  by: z.string().optional(),
  /** The most rows of a ranked report; all without it. Reports over time give every row. */
  limit: z.int().positive().optional(),
});
export type ReportRequest = z.infer<typeof reportRequestSchema>;

export interface PeriodTotals {
  hits: number;
  requests: number;
  visits: number;
  users: number;
  bytesSent: number | null;
}

export interface Overview {
  totals: PeriodTotals;
  /** The period of the same length before; null when the period is open or nothing was imported for that one. */
  before: PeriodTotals | null;
  outcomes: OutcomeCounts;
  /** The usage report, in steps that suit the period. */
  trend: Report;
}

export const reportChannels = {
  /** From the site's first hit to its last, to the quarter hour; null with none. */
  'reports.span': returning<{ from: number; to: number } | null>()('query', ofSite),
  'reports.overview': returning<Overview>()('query', reportFilterSchema),
  'reports.run': returning<Report>()('query', reportRequestSchema),
  /** The newest 500 visits behind a row, and how many there are. */
  'reports.visits': returning<{ visits: VisitSummary[]; count: number }>()(
    'query',
    reportRequestSchema.extend({ drillKey: z.string() }),
  ),
  /** The first 5,000 requests of a visit. */
  'reports.requests': returning<VisitRequest[]>()('query', ofSite.extend({ visitNum: idSchema })),
};
