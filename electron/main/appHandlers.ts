import { dialog, shell, type BrowserWindow } from 'electron';
import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';
import type { appChannels } from '../../shared/contract/app.ts';
import type { Input, Output } from '../../shared/contract/contract.ts';
import { UserError } from '../../shared/errors.ts';
import { watchPackage } from './openPackage.ts';
import { pickFile } from './pickedFiles.ts';
import type { WorkspaceHost } from './workspaceHost.ts';

export type AppHandlers = {
  [Name in keyof typeof appChannels]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>>;
};

export function appHandlers(window: BrowserWindow, host: WorkspaceHost): AppHandlers {
  return {
    'app.workspace': () => ({ directory: host.directory }),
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
    'app.sample'() {
      const asset = (name: string): string => join(dirname(findPackageJSON(import.meta.url)!), 'assets', name);
      return { logs: asset('sample-logs'), profiles: asset('sample-profiles.csv'), orders: asset('sample-orders.csv') };
    },
    'app.stop': ({ lane }) => host.engines[lane].kill(),
    'app.cancelTask': () => host.engines.task.cancel(),
  };
}
