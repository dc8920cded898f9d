import { z } from 'zod';
import { nothing, returning } from './channel.ts';

/** What only the main process can do. */
export const appChannels = {
  'app.workspace': returning<{ directory: string }>()('main', nothing),
  'app.chooseWorkspace': returning<void>()('main', z.strictObject({ action: z.enum(['New', 'Open']) })),
  'app.about': returning<{ version: string; electron: string; licences: string }>()('main', nothing),
  /** For the task bar. */
  'app.showProgress': returning<void>()(
    'main',
    z.strictObject({ isRunning: z.boolean(), percent: z.number().optional() }),
  ),
  'app.chooseLogs': returning<string[]>()('main', z.strictObject({ kind: z.enum(['files', 'folders']) })),
  /** Packages and settings files are read and written only where this has answered. Null if cancelled. */
  'app.chooseFile': returning<string | null>()(
    'main',
    z.strictObject({
      purpose: z.enum([
        'openPackage',
        'savePackage',
        'loadSettings',
        'exportSettings',
        'importCsv',
        'exportSqlCsv',
        'exportSqlJson',
        'exportParquet',
        'exportReportCsv',
        'exportReportJson',
        'exportReportHtml',
      ]),
      name: z.string().optional(),
    }),
  ),
  'app.packageState': returning<void>()('main', z.strictObject({ isOpen: z.boolean(), isEdited: z.boolean() })),
  'app.chooseLogFolder': returning<string | null>()('main', z.strictObject({ current: z.string() })),
  'app.chooseIisConfig': returning<string | null>()('main', nothing),
  'app.openCrawlerFile': returning<void>()('main', nothing),
  'app.sample': returning<{ logs: string; profiles: string; orders: string }>()('main', nothing),
  /** Ends the lane's process at once, which fails its requests. */
  'app.stop': returning<void>()('main', z.strictObject({ lane: z.enum(['sql', 'parquet']) })),
  'app.cancelTask': returning<void>()('main', nothing),
};
