import { InvalidArgumentError, type Command } from 'commander';
import { sitesOf, type ImportTask } from '../../shared/importTask.ts';
import { UsageError } from './exitStatus.ts';
import { pathArgument } from './pathArgument.ts';
import { repeatable } from './repeatable.ts';
import type { Session } from './session.ts';

export interface ImportOptions {
  from?: string;
  to?: string;
  description?: string;
  alsoSite?: string[];
  allSites?: boolean;
  retries?: number;
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

/** What an import takes, whether it runs now or goes into a package. */
export function withImportOptions(command: Command): Command {
  return command
    .argument(
      '[path...]',
      "log files and folders, with * and ? as wildcards (default: the site's servers' log folders)",
    )
    .option('--from <time>', "the first date or time to take, in the site's zone unless it has an offset")
    .option('--to <time>', 'the last date to take, or the first time not to')
    .option('--description <text>', 'shown in the list of imports')
    .option('--also-site <name>', 'a further site, beside --site; can be repeated', repeatable)
    .option('--all-sites', 'import for every site')
    .option('--retries <count>', "for a locked file (default: the site's setting)", wholeNumber);
}

export async function importTaskOf(session: Session, paths: string[], options: ImportOptions): Promise<ImportTask> {
  const { from, to, description, retries } = options;
  const places = paths.map((path) => pathArgument(path));
  const sites = await siteNamesOf(session, options);
  return {
    task: 'importLogs',
    description,
    sites,
    paths: places.length > 0 ? places : undefined,
    from,
    to,
    retryCount: retries,
  };
}

export async function siteNamesOf(
  session: Session,
  { alsoSite = [], allSites }: ImportOptions,
): Promise<ImportTask['sites']> {
  if (allSites && (session.options.site !== undefined || alsoSite.length > 0)) {
    throw new UsageError('Give --site or --all-sites, not both.');
  }
  const needsSite = !allSites || (await session.call('sites.list', {})).length === 0;
  const names = needsSite ? [(await session.site()).name, ...alsoSite] : [];
  return allSites ? 'all' : sitesOf(names, await session.call('sites.all', {})).map(({ name }) => name);
}
