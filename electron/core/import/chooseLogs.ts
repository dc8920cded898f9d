import { realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { LogChoice } from '../../../shared/contract/imports.ts';
import { UserError } from '../../../shared/errors.ts';
import type { SiteConfig } from '../../../shared/site.ts';
import { findFiles, type FoundFile } from '../logs/findLogs.ts';
import { LogError } from '../logs/logError.ts';
import { KEY_FILE_NAME } from '../tickets/keyFile.ts';
import type { Workspace } from '../workspace.ts';

const WORKSPACE_FILE = /^((admin|warehouse)\.db|writer\.lock)(-wal|-shm|-journal)?$/;

/** Each site's files: the chosen ones, or else those in its servers' log folders. A site with neither is left out. */
export function chooseLogs<Site extends Pick<SiteConfig, 'name' | 'servers'>>(
  workspace: Workspace,
  sites: Site[],
  { paths, skipPaths = [] }: Pick<LogChoice, 'paths'> & { skipPaths?: string[] },
): { site: Site; files: FoundFile[] }[] {
  const skipped = new Set(skipPaths.map((path) => resolve(path)));
  const chosen = sites.flatMap((site) => {
    const places = paths.length > 0 ? paths : site.servers.map(({ logDirectory }) => logDirectory).filter(Boolean);
    const files = findFiles(places).filter(({ path }) => !skipped.has(path));
    return places.length > 0 ? { site, files: guardWorkspace(workspace, files) } : [];
  });
  if (chosen.length === 0) {
    throw new UserError(
      'There is nothing to import from. Choose files or folders, or give the site a server with a log folder.',
    );
  }
  return chosen;
}

/** Keeps the workspace's keys and databases from being opened as logs. Closing any handle of a database drops its locks. */
export function guardWorkspace(workspace: Workspace, files: FoundFile[]): FoundFile[] {
  const home = realpathSync(workspace.directory);
  const isOwn = (path: string): boolean => {
    const name = basename(path);
    return (WORKSPACE_FILE.test(name) || KEY_FILE_NAME.test(name)) && realpathSync(dirname(path)) === home;
  };
  return files.map((file) =>
    !file.error && isOwn(file.path)
      ? { ...file, error: new LogError('notALog', "It is one of the workspace's own files.") }
      : file,
  );
}
