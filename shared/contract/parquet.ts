import { z } from 'zod';
import { ofFile, returning } from './channel.ts';
import { reportFilterSchema } from './reports.ts';

export const PARQUET_TABLES = ['requests', 'visits'] as const;
export type ParquetTable = (typeof PARQUET_TABLES)[number];

/** In rows. */
export interface ExportProgress {
  done: number;
  total: number;
}

export const parquetChannels = {
  /** Answers with the number of rows. */
  'parquet.export': returning<number>()(
    'parquet',
    reportFilterSchema.extend({ ...ofFile.shape, table: z.enum(PARQUET_TABLES) }),
  ),
};
