import { z } from 'zod';
import type { ImportResult, LogFileInfo, RuleTotal } from '../imports.ts';
import { settingsSchema } from '../settings.ts';
import { idSchema } from '../site.ts';
import { ofSite, returning } from './channel.ts';

const logChoiceSchema = z.strictObject({
  /** Null is Data Warehouse level: every site. */
  siteIds: z.array(idSchema).min(1).nullable(),
  /** Files and folders. With none, each site's servers' log folders are read. */
  paths: z.array(z.string().min(1)),
});
export type LogChoice = z.infer<typeof logChoiceSchema>;

export const importRequestSchema = logChoiceSchema.extend({
  description: z.string().max(500).optional(),
  /** Seconds since 1970, UTC; `from` is inside the range and `to` is not. */
  from: z.int().optional(),
  to: z.int().optional(),
  /** Overrides the site's setting for this run. */
  retryCount: settingsSchema.shape.retryCount.optional(),
  /** Gives the result of the import, and stores nothing. Its importId is 0. */
  dryRun: z.boolean().optional(),
  /** Files inside the chosen folders that the admin unticked. */
  skipPaths: z.array(z.string()).optional(),
});
export type ImportRequest = z.infer<typeof importRequestSchema>;

export const importChannels = {
  'imports.inspect': returning<LogFileInfo[]>()('query', logChoiceSchema),
  'imports.run': returning<ImportResult>()('task', importRequestSchema),
  /** Newest first; every site's without a siteId. */
  'imports.list': returning<ImportResult[]>()('query', ofSite.partial()),
  /** What each exclusion and crawler has taken from the site's imported logs. */
  'imports.ruleTotals': returning<RuleTotal[]>()('query', ofSite),
};
