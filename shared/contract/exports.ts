import { z } from 'zod';
import { ofFile, returning } from './channel.ts';
import { reportRequestSchema } from './reports.ts';

export const EXPORT_FORMATS = ['csv', 'json', 'html'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const exportChannels = {
  'exports.report': returning<{ rowCount: number }>()(
    'query',
    reportRequestSchema.extend({ ...ofFile.shape, format: z.enum(EXPORT_FORMATS) }),
  ),
};
