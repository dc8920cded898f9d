import { z } from 'zod';
import type { ImportResult } from '../imports.ts';
import { idSchema } from '../site.ts';
import { ofSite, returning } from './channel.ts';

export const deletionTargetSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('import'), importId: idSchema }),
  /** Seconds since 1970, UTC, on quarter hours; `from` goes and `to` stays. An end that is left out is open. */
  z.strictObject({
    kind: z.literal('range'),
    siteId: idSchema,
    from: z.int().optional(),
    to: z.int().optional(),
    withOrders: z.boolean().optional(),
  }),
  /** Null is every site, removed ones too. */
  z.strictObject({ kind: z.literal('everything'), siteId: idSchema.nullable() }),
]);
export type DeletionTarget = z.infer<typeof deletionTargetSchema>;

/** How much goes. */
export interface DeletionSize {
  hits: number;
  requests: number;
  orders: number;
  profiles: number;
  /** The logs and imports that they came from. */
  files: number;
  imports: number;
  /** To the quarter hour; null when no hit goes. */
  firstTime: number | null;
  lastTime: number | null;
}

export interface DeletionResult extends DeletionSize {
  /** Hits that other logs had left out as overlap with the deleted data, and that were now taken from them. */
  hitsRetaken: number;
  warnings: string[];
}

export interface Reapplied {
  /** What reading the logs again gave. Its importId is 0, since the data stays with the imports that brought it. */
  result: ImportResult;
  /** Where each log that could not be found was last seen. Its data stays as it was. */
  missing: string[];
}

/** A cancelled or failed deletion or reapplication changes nothing, and is an error. */
export const deletionChannels = {
  'deletion.preview': returning<DeletionSize>()('query', deletionTargetSchema),
  'deletion.run': returning<DeletionResult>()('task', deletionTargetSchema),
  'imports.reapply': returning<Reapplied>()('task', ofSite),
};
