import type { parquetChannels } from '../../../shared/contract/parquet.ts';
import type { Handlers } from '../handler.ts';

export const parquetHandlers: Handlers<typeof parquetChannels> = {
  'parquet.export': async (request, context) => (await import('./parquet.ts')).exportParquet(request, context),
};
