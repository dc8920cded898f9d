import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { UserError } from '../../../shared/errors.ts';
import { findByName, type Session } from '../session.ts';

export function addSiteCommands(program: Command, session: Session): void {
  const group = program
    .command('site')
    .description('add, list, rename and remove sites, and export and load their settings');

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
    .command('export <file>')
    .description("write the site's settings to a file")
    .option('--force', 'replace the file if it exists')
    .action(async (file: string, { force }: { force?: boolean }) => {
      if (!force && existsSync(file)) throw new UserError(`${file} already exists. Add --force to replace it.`);
      const { id, name } = await session.site();
      await session.call('settingsFile.export', { siteId: id, file });
      await session.report({ site: name, file }, `Exported the settings of "${name}" to ${file}.`);
    });

  group
    .command('load <file>')
    .description("replace the site's settings with those of a file")
    .option('--dry-run', 'print what would change, and change nothing', false)
    .action(async (file: string, { dryRun }: { dryRun: boolean }) => {
      const { site, changes } = await session.withSite(
        async ({ id, name }) => ({
          site: name,
          changes: await session.call('settingsFile.load', { siteId: id, file, dryRun }),
        }),
        { dryRun },
      );
      const headline = dryRun ? `Loading ${file} would change "${site}":` : `Loaded ${file} into "${site}":`;
      const lines =
        changes.length > 0
          ? [headline, ...changes.map((change) => `  ${change}`)]
          : [`"${site}" already has these settings.`];
      await session.report({ site, changes }, ...lines);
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
