import type { Command } from 'commander';
import { resolve } from 'node:path';
import { UserError } from '../../../shared/errors.ts';
import type { SiteConfig } from '../../../shared/site.ts';
import { parseTimeRange, type TimeRange } from '../../../shared/timeRange.ts';
import { EXIT_FAILURE, UsageError } from '../exitStatus.ts';
import { importWarnings, summarizeImport } from '../importSummary.ts';
import { untilInterrupted } from '../interruption.ts';
import { printError } from '../output.ts';
import { clearProgress, showProgress } from '../progress.ts';
import type { Session } from '../session.ts';

interface ImportOptions {
  from?: string;
  to?: string;
  description?: string;
  allSites?: boolean;
}

async function chooseSites(session: Session, allSites = false): Promise<SiteConfig[]> {
  if (allSites && session.options.site !== undefined) throw new UsageError('Give --site or --all-sites, not both.');
  const sites = allSites ? await session.call('sites.list', {}) : [];
  if (sites.length === 0) return [await session.site()];
  return Promise.all(sites.map(({ id }) => session.call('sites.get', { siteId: id })));
}

function rangeFor(sites: SiteConfig[], options: ImportOptions): TimeRange {
  const [range, ...others] = sites.map(({ settings }) => parseTimeRange(options, settings.timeZone));
  if (others.some(({ from, to }) => from !== range.from || to !== range.to)) {
    throw new UserError('The sites are in different time zones. Give times with an offset, such as 2026-03-31T00:00Z.');
  }
  return range;
}

export function addImportCommands(program: Command, session: Session): void {
  program
    .command('import')
    .description('import web server logs')
    .argument('[path...]', "log files and folders (default: the site's servers' log folders)")
    .option('--from <time>', "the first date or time to take, in the site's zone unless it has an offset")
    .option('--to <time>', 'the last date to take, or the first time not to')
    .option('--description <text>', 'shown in the list of imports')
    .option('--all-sites', 'import for every site')
    .action(async (paths: string[], options: ImportOptions) => {
      // It would otherwise stand for the current folder.
      if (paths.includes('')) throw new UsageError('One of the paths is empty.');
      const sites = await chooseSites(session, options.allSites);
      const request = {
        siteIds: options.allSites ? null : sites.map(({ id }) => id),
        paths: paths.map((path) => resolve(path)),
        description: options.description,
        ...rangeFor(sites, options),
      };
      const result = await untilInterrupted((signal) =>
        session.call('imports.run', request, { signal, onProgress: showProgress }),
      ).finally(clearProgress);

      if (result.status !== 'completed') process.exitCode = EXIT_FAILURE;
      for (const warning of importWarnings(result)) printError('warning', warning);
      for (const error of result.errors) printError('error', error);
      if (result.status === 'cancelled') printError('error', 'The import was cancelled. Run it again to finish it.');
      await session.report(result, ...summarizeImport(result));
    });

  program
    .command('imports')
    .description('list past imports, newest first')
    .action(async () => {
      const siteId = session.options.site === undefined ? undefined : (await session.site()).id;
      const header = ['ID', 'Started (UTC)', 'Status', 'Lines', 'Requests', 'Visits', 'Description'];
      await session.list(await session.call('imports.list', { siteId }), header, (result) => [
        result.importId,
        new Date(result.startedAt * 1000).toISOString().slice(0, 19).replace('T', ' '),
        result.status,
        result.lines,
        result.outcomes.request,
        result.visits,
        result.description,
      ]);
    });
}
