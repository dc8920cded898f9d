import type { Command } from 'commander';
import { keyFileWarning } from '../../../shared/contract/backup.ts';
import { UserError } from '../../../shared/errors.ts';
import { untilInterrupted } from '../interruption.ts';
import { printError } from '../output.ts';
import type { Session } from '../session.ts';

export function addBackupCommand(program: Command, session: Session): void {
  program
    .command('backup')
    .description('copy the workspace, even during an import, into a new or empty folder')
    .argument('<dir>')
    .action(async (directory: string) => {
      // A mistyped --workspace must not give a backup of nothing, night after night.
      if ((await session.call('sites.list', {})).length === 0) {
        throw new UserError(`${session.workspace.directory} has no sites, so there is nothing to back up.`);
      }
      const result = await untilInterrupted((signal) => session.call('workspace.backUp', { directory }, { signal }));
      if (result.keyFiles.length > 0) printError('warning', keyFileWarning(result));
      await session.report(result, `Backed up the workspace to ${result.directory}.`);
    });
}
