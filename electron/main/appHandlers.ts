import { dialog, shell, type BrowserWindow } from 'electron';
import { join } from 'node:path';
import packageJson from '../../package.json' with { type: 'json' };
import type { appChannels } from '../../shared/contract/app.ts';
import type { Input, Output } from '../../shared/contract/contract.ts';
import { UserError } from '../../shared/errors.ts';
import { assetPath, readLicences } from './appFiles.ts';
import { chooseWorkspace } from './chooseWorkspace.ts';
import { watchPackage } from './openPackage.ts';
import { pickFile } from './pickedFiles.ts';
import type { WorkspaceHost } from './workspaceHost.ts';

export type AppHandlers = {
  [Name in keyof typeof appChannels]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>>;
};

export function appHandlers(window: BrowserWindow, host: WorkspaceHost): AppHandlers {
  return {
    'app.workspace': () => ({ directory: host.directory }),
    'app.chooseWorkspace': ({ action }) => chooseWorkspace(action, window, host),
    'app.about': async () => ({
      version: packageJson.version,
      electron: process.versions.electron,
      licences: await readLicences(),
    }),
    'app.showProgress'({ isRunning, percent }) {
      if (!isRunning) window.setProgressBar(-1);
      else window.setProgressBar((percent ?? 0) / 100, { mode: percent === undefined ? 'indeterminate' : 'normal' });
    },
    'app.chooseLogs': async ({ kind }) => {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: `Choose log ${kind}`,
        properties: [kind === 'files' ? 'openFile' : 'openDirectory', 'multiSelections'],
      });
      return filePaths;
    },
    'app.chooseFile': (pick) => pickFile(window, pick),
    'app.packageState': watchPackage(window),
    'app.chooseLogFolder': async ({ current }) => {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Choose the log folder',
        defaultPath: current || undefined,
        properties: ['openDirectory'],
      });
      return filePaths.at(0) ?? null;
    },
    'app.chooseIisConfig': async () => {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Choose applicationHost.config',
        defaultPath: process.env.windir && join(process.env.windir, 'System32', 'inetsrv', 'config'),
        filters: [
          { name: 'IIS configuration', extensions: ['config'] },
          { name: 'All files', extensions: ['*'] },
        ],
        properties: ['openFile'],
      });
      return filePaths.at(0) ?? null;
    },
    'app.openCrawlerFile': async () => {
      const path = join(host.directory, 'Crawler.ini');
      const problem = await shell.openPath(path);
      if (problem) throw new UserError(`${path} could not be opened (${problem}). Open it in any text editor.`);
    },
    'app.sample': () => ({
      logs: assetPath('sample-logs'),
      profiles: assetPath('sample-profiles.csv'),
      orders: assetPath('sample-orders.csv'),
    }),
    'app.stop': ({ lane }) => host.engines[lane].kill(),
    'app.cancelTask': () => host.engines.task.cancel(),
  };
}
