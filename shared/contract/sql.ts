import { z } from 'zod';
import { returning } from './channel.ts';

/** An integer is a bigint only where a number would round it. A blob is its hexadecimal digits. */
export type SqlValue = string | number | bigint | null;

export interface SqlResult {
  columns: string[];
  rows: SqlValue[][];
  /** True when the query has more rows than the limit. */
  truncated: boolean;
}

export const DEFAULT_SQL_ROWS = 10_000;

export const sqlChannels = {
  'sql.run': returning<SqlResult>()(
    'query',
    z.strictObject({ query: z.string().max(1_000_000), limit: z.int().min(1).max(1_000_000).optional() }),
  ),
};
