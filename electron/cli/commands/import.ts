import type { Command } from 'commander';
import { importRequestOf } from '../../../shared/importTask.ts';
import { EXIT_FAILURE } from '../exitStatus.ts';
import { importTaskOf, withImportOptions, type ImportOptions } from '../importOptions.ts';
import { importWarnings, summarizeImport } from '../importSummary.ts';
import { untilInterrupted } from '../interruption.ts';
import { printError } from '../output.ts';
import { clearProgress, showProgress } from '../progress.ts';
import type { Session } from '../session.ts';

export function addImportCommands(program: Command, session: Session): void {
  withImportOptions(program.command('import').description('import web server logs')).action(
    async (paths: string[], options: ImportOptions) => {
      const task = await importTaskOf(session, paths, options);
      const request = importRequestOf(task, await session.call('sites.all', {}));
      const result = await untilInterrupted((signal) =>
        session.call('imports.run', request, { signal, onProgress: showProgress }),
      ).finally(clearProgress);

      if (result.status !== 'completed') process.exitCode = EXIT_FAILURE;
      for (const warning of importWarnings(result)) printError('warning', warning);
      for (const error of result.errors) printError('error', error);
      if (result.status === 'cancelled') printError('error', 'The import was cancelled. Run it again to finish it.');
      await session.report(result, ...summarizeImport(result));
    },
  );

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
