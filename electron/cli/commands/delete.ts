import { InvalidArgumentError, type Command } from 'commander';
import type { DeletionTarget } from '../../../shared/contract/deletion.ts';
import { describeDeletion, describeSize, rangeTarget } from '../../../shared/deletionTask.ts';
import { UserError } from '../../../shared/errors.ts';
import { withPeriodOptions, type PeriodOptions } from '../deletionOptions.ts';
import { UsageError } from '../exitStatus.ts';
import { untilInterrupted } from '../interruption.ts';
import { printError } from '../output.ts';
import { clearProgress, showProgress } from '../progress.ts';
import type { Session } from '../session.ts';

interface Options extends PeriodOptions {
  all?: boolean;
  allSites?: boolean;
  dryRun?: boolean;
}

function parseImportId(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('Give a number that "winnow imports" lists.');
  return Number(text);
}

/** An import goes whole, so --site must not seem to narrow it. */
async function checkIsOnlySite(session: Session, importId: number): Promise<void> {
  const site = await session.site();
  const found = (await session.call('imports.list', {})).find((result) => result.importId === importId);
  if (found?.siteIds.some((id) => id !== site.id)) {
    throw new UserError(`Import ${importId} holds another site's data. Leave out --site to delete all of it.`);
  }
}

async function targetOf(session: Session, importId: number | undefined, options: Options): Promise<DeletionTarget> {
  const { from, to, olderThan, withOrders, all, allSites } = options;
  const namesSite = session.options.site !== undefined;
  if ([importId, from ?? to, olderThan, all].filter((given) => given !== undefined).length !== 1) {
    throw new UsageError('Say what to delete, with one of: an import ID, --from and --to, --older-than, or --all.');
  }
  if (allSites && (!all || namesSite)) throw new UsageError('--all-sites goes with --all, and without --site.');
  if (withOrders && importId !== undefined) throw new UsageError('--with-orders goes with days, not with an import.');
  if (allSites) return { kind: 'everything', siteId: null };
  if (importId !== undefined) {
    if (namesSite) await checkIsOnlySite(session, importId);
    return { kind: 'import', importId };
  }
  const site = await session.existingSite();
  return all
    ? { kind: 'everything', siteId: site.id }
    : rangeTarget(site, { from, to, olderThanDays: olderThan, withOrders });
}

export function addDeleteCommand(program: Command, session: Session): void {
  withPeriodOptions(program.command('delete').description('delete imported data, without asking'))
    .argument('[import-id]', 'one import, as "winnow imports" lists it', parseImportId)
    .option('--all', "all of the site's imported data, orders and profiles too")
    .option('--all-sites', "with --all: every site's, removed sites too")
    .option('--dry-run', 'say how much would go, and delete nothing')
    .action(async (importId: number | undefined, options: Options) => {
      const target = await targetOf(session, importId, options);
      if (options.dryRun) {
        const size = await session.call('deletion.preview', target);
        return session.report(size, `Would delete ${describeSize(size)}.`);
      }
      const result = await untilInterrupted((signal) =>
        session.call('deletion.run', target, { signal, onProgress: showProgress }),
      ).finally(clearProgress);
      for (const warning of result.warnings) printError('warning', warning);
      await session.report(result, describeDeletion(result));
    });
}
