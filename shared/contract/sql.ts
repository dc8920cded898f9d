import { z } from 'zod';
import { ofFile, nothing, returning } from './channel.ts';

/** An integer is a bigint only where a number would round it. A blob is its hexadecimal digits. */
export type SqlValue = string | number | bigint | null;

export interface SqlPage {
  columns: string[];
  /** How many rows of the result come before these. */
  offset: number;
  /** Long texts are cut short. */
  rows: SqlValue[][];
  hasMore: boolean;
}

export interface SqlTable {
  name: string;
  /** Null for a storage table. */
  description: string | null;
  columns: string[];
}

export const SQL_PAGE_ROWS = 10_000;

const query = z.string().max(1_000_000);

export const sqlChannels = {
  /** The public names, then the storage tables. */
  'sql.schema': returning<SqlTable[]>()('desk', nothing),
  /** Pages count from 0. Each runs the query again, so that nothing stays open between them. */
  'sql.run': returning<SqlPage>()(
    'sql',
    z.strictObject({ query, page: z.union([z.int().min(0), z.literal('last')]).optional() }),
  ),
  /** Answers with the number of rows. */
  'sql.export': returning<number>()('sql', ofFile.extend({ query, format: z.enum(['csv', 'json']) })),
};
