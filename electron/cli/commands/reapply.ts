import type { Command } from 'commander';
import { importWarnings, summarizeImport } from '../importSummary.ts';
import { untilInterrupted } from '../interruption.ts';
import { printError } from '../output.ts';
import { clearProgress, showProgress } from '../progress.ts';
import type { Session } from '../session.ts';

export function addReapplyCommand(program: Command, session: Session): void {
  program
    .command('reapply')
    .description('apply current rules to past imports, by reading their logs again')
    .action(async () => {
      const { id: siteId } = await session.existingSite();
      const reapplied = await untilInterrupted((signal) =>
        session.call('imports.reapply', { siteId }, { signal, onProgress: showProgress }),
      ).finally(clearProgress);
      const { result, missing } = reapplied;
      for (const warning of importWarnings(result)) printError('warning', warning);
      for (const path of missing) printError('warning', `${path} was not found, so its data stays as it was.`);
      await session.report(reapplied, ...summarizeImport(result, 'Current rules applied'));
    });
}
