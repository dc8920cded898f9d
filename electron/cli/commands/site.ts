import type { Command } from 'commander';
import { findByName, type Session } from '../session.ts';

export function addSiteCommands(program: Command, session: Session): void {
  const group = program.command('site').description('add, list, rename and remove sites');

  group
    .command('add <name>')
    .description('add a site, with the application Root at /')
    .option('--time-zone <zone>', 'such as Europe/Berlin', 'UTC')
    .option('--classic-file-types', 'exclude only .gif, .jpg, .jpeg, .css and .cdf', false)
    .action(async (name: string, options: { timeZone: string; classicFileTypes: boolean }) => {
      const site = await session.call('sites.add', { name, ...options });
      await session.report(site, `Added the site "${site.name}".`);
    });

  group
    .command('list')
    .description('list the sites')
    .action(async () => {
      await session.list(await session.call('sites.list', {}), ['ID', 'Name'], ({ id, name }) => [id, name]);
    });

  group
    .command('rename <name> <new-name>')
    .description('rename a site')
    .action(async (name: string, newName: string) => {
      const { id } = findByName('site', await session.call('sites.list', {}), name);
      const site = await session.call('sites.save', { siteId: id, patch: { name: newName } });
      await session.report(site, `Renamed the site to "${site.name}".`);
    });

  group
    .command('remove <name>')
    .description('remove a site and its settings; imported data stays')
    .action(async (name: string) => {
      const site = findByName('site', await session.call('sites.list', {}), name);
      await session.call('sites.remove', { siteId: site.id });
      await session.report(site, `Removed the site "${site.name}". Its imported data stays in the warehouse.`);
    });
}
