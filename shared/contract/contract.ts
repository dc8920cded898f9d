import type { TaskProgress } from '../imports.ts';
import type { PageName } from '../pageNames.ts';
import { appChannels } from './app.ts';
import { backupChannels } from './backup.ts';
import type { InputOf, OutputOf } from './channel.ts';
import { commerceChannels } from './commerce.ts';
import { crawlerChannels } from './crawlers.ts';
import { deletionChannels } from './deletion.ts';
import { exportChannels } from './exports.ts';
import { formatChannels } from './formats.ts';
import { iisChannels } from './iis.ts';
import { importChannels } from './imports.ts';
import { keyChannels } from './keys.ts';
import { packageChannels } from './packages.ts';
import { parquetChannels, type ExportProgress } from './parquet.ts';
import { settingsFileChannels } from './settingsFile.ts';
import { preparationChannels } from './preparation.ts';
import { previewChannels } from './preview.ts';
import { reportChannels } from './reports.ts';
import { siteChannels } from './sites.ts';
import { sqlChannels } from './sql.ts';
import { suggestionChannels } from './suggestions.ts';
import { syncChannels } from './sync.ts';

export const coreChannels = {
  ...siteChannels,
  ...syncChannels,
  ...sqlChannels,
  ...parquetChannels,
  ...crawlerChannels,
  ...suggestionChannels,
  ...importChannels,
  ...previewChannels,
  ...reportChannels,
  ...preparationChannels,
  ...iisChannels,
  ...packageChannels,
  ...settingsFileChannels,
  ...deletionChannels,
  ...exportChannels,
  ...formatChannels,
  ...commerceChannels,
  ...keyChannels,
  ...backupChannels,
};

/** Every request that the window can make. */
export const contract = { ...appChannels, ...coreChannels };

export type ChannelName = keyof typeof contract;
export type CoreChannelName = keyof typeof coreChannels;
export type Input<Name extends ChannelName> = InputOf<(typeof contract)[Name]>;
export type Output<Name extends ChannelName> = OutputOf<(typeof contract)[Name]>;

export type MenuCommand =
  | 'synchronize'
  | 'importLogs'
  | 'importOrders'
  | 'importProfiles'
  | 'prepareReports'
  | 'deleteData'
  | 'reapplyRules'
  | 'newPackage'
  | 'openPackage'
  | 'savePackage'
  | 'savePackageAs'
  | 'exportSettings'
  | 'loadSettings'
  | 'refresh'
  | 'about';

/** What the main process tells the window unasked. */
export type AppEvent =
  | { type: 'progress'; progress: TaskProgress }
  | { type: 'exportProgress'; progress: ExportProgress }
  | { type: 'packageTask'; index: number }
  | { type: 'menu'; command: MenuCommand }
  | { type: 'showPage'; page: PageName }
  | { type: 'backup'; isRunning: boolean }
  | { type: 'engineFailed'; message: string }
  | { type: 'workspaceChanged' };

/** Errors cross as values, because Electron rewrites the message of a thrown one. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; message: string };

export interface Bridge {
  request<Name extends ChannelName>(name: Name, input: Input<Name>): Promise<Reply<Output<Name>>>;
  /** Returns the function that unsubscribes. */
  onEvent(listener: (event: AppEvent) => void): () => void;
  pathOf(file: File): string;
}
