import type { Command } from 'commander';
import type { ImportResult } from '../../../shared/imports.ts';
import { importRequestOf } from '../../../shared/importTask.ts';
import { EXIT_FAILURE } from '../exitStatus.ts';
import { importTaskOf, withImportOptions, type ImportOptions } from '../importOptions.ts';
import { importWarnings, summarizeImport } from '../importSummary.ts';
import { untilInterrupted } from '../interruption.ts';
import { printError } from '../output.ts';
import { clearProgress, showProgress } from '../progress.ts';
import type { Session } from '../session.ts';

type Options = ImportOptions & { dryRun?: boolean };

async function runImport(session: Session, paths: string[], options: Options): Promise<ImportResult> {
  const task = await importTaskOf(session, paths, options);
  const request = { ...importRequestOf(task, await session.call('sites.all', {})), dryRun: options.dryRun };
  return untilInterrupted((signal) =>
    session.call('imports.run', request, { signal, onProgress: showProgress }),
  ).finally(clearProgress);
}

export function addImportCommands(program: Command, session: Session): void {
  withImportOptions(program.command('import').description('import web server logs'))
    .option('--dry-run', 'print the result of the import, and store nothing')
    .action(async (paths: string[], options: Options) => {
      const { dryRun } = options;
      const run = (): Promise<ImportResult> => runImport(session, paths, options);
      const wouldAddSite = dryRun && (await session.call('sites.list', {})).length === 0;
      const result = await (wouldAddSite ? session.withSite(run, { dryRun }) : run());

      if (result.status !== 'completed') process.exitCode = EXIT_FAILURE;
      for (const warning of importWarnings(result)) printError('warning', warning);
      for (const error of result.errors) printError('error', error);
      if (result.status === 'cancelled' && !dryRun)
        printError('error', 'The import was cancelled. Run it again to finish it.');
      const title = dryRun ? `Dry run ${result.status}, nothing stored` : undefined;
      await session.report(result, ...summarizeImport(result, title));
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
