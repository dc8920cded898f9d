import type { Command } from 'commander';
import type { Session } from '../session.ts';

async function printPreview(session: Session): Promise<void> {
  const sites = await session.call('sync.preview', {});
  const lines = sites.flatMap(({ site, changes }) => [site, ...changes.map((change) => `  ${change}`)]);
  await session.report(sites, ...(lines.length > 0 ? lines : ['Nothing will change. The warehouse is in sync.']));
}

export function addSyncCommand(program: Command, session: Session): void {
  program
    .command('sync')
    .description('copy the configuration and Crawler.ini into the warehouse')
    .option('--dry-run', 'print what would change, and change nothing')
    .action(async ({ dryRun }: { dryRun?: boolean }) => {
      if (dryRun) return printPreview(session);
      // Crawlers are loaded for each site, so without one there would be nothing to synchronize.
      const sites = await session.call('sites.list', {});
      if (sites.length === 0 || session.options.site !== undefined) await session.site();
      await session.call('sync.run', {});
      await session.report(await session.call('sync.status', {}), 'The warehouse is synchronized.');
    });
}
