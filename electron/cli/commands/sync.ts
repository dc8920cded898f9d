import type { Command } from 'commander';
import type { Session } from '../session.ts';

export function addSyncCommand(program: Command, session: Session): void {
  program
    .command('sync')
    .description('copy the configuration and Crawler.ini into the warehouse')
    .action(async () => {
      // Crawlers are loaded for each site, so without one there would be nothing to synchronize.
      const sites = await session.call('sites.list', {});
      if (sites.length === 0 || session.options.site !== undefined) await session.site();
      await session.call('sync.run', {});
      await session.report(await session.call('sync.status', {}), 'The warehouse is synchronized.');
    });
}
