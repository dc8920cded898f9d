import type { Command } from 'commander';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { TASK_KINDS, TASK_STATUS_LABELS } from '../../../shared/packages.ts';
import { EXIT_FAILURE, UsageError } from '../exitStatus.ts';
import { importWarnings } from '../importSummary.ts';
import { untilInterrupted } from '../interruption.ts';
import { printError } from '../output.ts';
import { clearProgress, showProgress } from '../progress.ts';
import type { Session } from '../session.ts';

export function addRunCommand(program: Command, session: Session): void {
  program
    .command('run <package>')
    .description("run a package's tasks in order, up to the first that fails")
    .action(async (file: string) => {
      if (session.options.site !== undefined) throw new UsageError('A package names its own sites. Leave out --site.');
      const content = await session.call('packages.read', { file });
      const result = await untilInterrupted((signal) =>
        session.call('packages.run', content, { signal, onProgress: showProgress }),
      )
        .catch((error) => Promise.reject(new UserError(`${file}: ${messageOf(error)}`)))
        .finally(clearProgress);

      if (result.status !== 'completed') process.exitCode = EXIT_FAILURE;
      for (const [index, { status, message, import: imported }] of result.tasks.entries()) {
        const place = `Task ${index + 1}`;
        for (const warning of imported ? importWarnings(imported) : []) printError('warning', `${place}: ${warning}`);
        if (status === 'cancelled') printError('error', `${place} was cancelled. Run the package again to finish it.`);
        if (status !== 'failed') continue;
        for (const error of new Set([message, ...(imported?.errors ?? [])])) printError('error', `${place}: ${error}`);
      }
      const lines = result.tasks.map(({ task, status, message }, index) =>
        `${index + 1}. ${TASK_KINDS[task].label}: ${TASK_STATUS_LABELS[status]}. ${message}`.trimEnd(),
      );
      await session.report(result, ...lines, `Package "${result.name}" ${result.status}.`);
    });
}
