import './headStart.ts';
import { Command, CommanderError } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { messageOf } from '../../shared/errors.ts';
import { explainDamage } from '../core/database.ts';
import { addAppCommands } from './commands/app.ts';
import { addBackupCommand } from './commands/backup.ts';
import { addCommerceCommands } from './commands/commerce.ts';
import { addCrawlerCommands } from './commands/crawlers.ts';
import { addDeleteCommand } from './commands/delete.ts';
import { addExcludeCommands } from './commands/exclude.ts';
import { addExplainCommand } from './commands/explain.ts';
import { addExportCommand } from './commands/export.ts';
import { addFormatCommands } from './commands/format.ts';
import { addIisCommands } from './commands/iis.ts';
import { addImportCommands } from './commands/import.ts';
import { addKeyCommands } from './commands/key.ts';
import { addPackageCommands } from './commands/package.ts';
import { addReapplyCommand } from './commands/reapply.ts';
import { addReportCommand } from './commands/report.ts';
import { addRunCommand } from './commands/run.ts';
import { addParameterCommands } from './commands/parameter.ts';
import { addServerCommands } from './commands/server.ts';
import { addSetCommand } from './commands/set.ts';
import { addSiteCommands } from './commands/site.ts';
import { addSqlCommand } from './commands/sql.ts';
import { addPrepareCommand } from './commands/prepare.ts';
import { addSuggestCommands } from './commands/suggest.ts';
import { addSyncCommand } from './commands/sync.ts';
import { EXIT_FAILURE, EXIT_USAGE, UsageError } from './exitStatus.ts';
import { endQuietlyOnClosedOutput, printError } from './output.ts';
import { Session } from './session.ts';

const program = new Command('winnow')
  .description(
    "Imports web server logs and separates people's page requests from everything else.\nWith no command, opens the window.",
  )
  .version(packageJson.version)
  .option('--workspace <dir>', "the workspace folder (default: WINNOW_WORKSPACE, else the app's own)")
  .option('--site <name>', 'the site, when there are several')
  .option('--json', 'print results as JSON')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();
const session = new Session(() => program.opts());

addSiteCommands(program, session);
addAppCommands(program, session);
addServerCommands(program, session);
addIisCommands(program, session);
addParameterCommands(program, session);
addExcludeCommands(program, session);
addExplainCommand(program, session);
addSetCommand(program, session);
addKeyCommands(program, session);
addSyncCommand(program, session);
addPrepareCommand(program, session);
addImportCommands(program, session);
addFormatCommands(program, session);
addCommerceCommands(program, session);
addReapplyCommand(program, session);
addDeleteCommand(program, session);
addPackageCommands(program, session);
addRunCommand(program, session);
addCrawlerCommands(program, session);
addSuggestCommands(program, session);
addReportCommand(program, session);
addSqlCommand(program, session);
addExportCommand(program, session);
addBackupCommand(program, session);

/** No command, and no option but --workspace. */
function asksForWindow([first, ...rest]: string[]): boolean {
  return (
    first === undefined ||
    (first === '--workspace' ? rest.length === 1 : first.startsWith('--workspace=') && rest.length === 0)
  );
}

async function main(): Promise<void> {
  try {
    const args = process.argv.slice(2);
    if (asksForWindow(args)) {
      program.parseOptions(args);
      const { openWindow } = await import('./openWindow.ts');
      process.exitCode = await openWindow(session.namedWorkspace, program.helpInformation());
    } else {
      await program.parseAsync(args, { from: 'user' });
    }
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    } else {
      process.exitCode = error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
      printError('error', messageOf(explainDamage(error)));
    }
  } finally {
    session.close();
  }
}

// No part of Winnow is in an archive, and Electron would look for one in every path.
process.noAsar = true;
endQuietlyOnClosedOutput();
// Not awaited here, as that would make the bundler split this file into many, which are slower to load.
void main();
