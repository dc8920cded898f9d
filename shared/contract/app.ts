import { z } from 'zod';
import { nothing, returning } from './channel.ts';

/** What only the main process can do. */
export const appChannels = {
  'app.workspace': returning<{ directory: string }>()('main', nothing),
  'app.chooseLogs': returning<string[]>()('main', z.strictObject({ kind: z.enum(['files', 'folders']) })),
  'app.sampleLogs': returning<string[]>()('main', nothing),
  'app.cancelTask': returning<void>()('main', nothing),
};
