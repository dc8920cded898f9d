import type { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import type { Application } from '../../../shared/site.ts';
import { onlyWithin } from '../../../shared/topology.ts';
import { printError } from '../output.ts';
import { findByName, type Session } from '../session.ts';

export function addAppCommands(program: Command, session: Session): void {
  const group = program.command('app').description("add, edit, list and remove a site's applications");

  group
    .command('add <name>')
    .description('add an application')
    .requiredOption('--root <path>', 'its virtual root, such as /shop')
    .option('--host <host>', 'its host name (default: any)')
    .option('--truncate-top-directory', 'store /shop/cart as /cart')
    .action(async (name: string, options: Partial<Application> & { root: string }) => {
      const { applications } = await session.editSite((site) => ({
        applications: [...site.applications, { name, host: '', truncateTopDirectory: false, ...options }],
      }));
      const added = findByName('application', applications, name);
      await session.report(added, `Added the application "${added.name}" at ${added.host}${added.root}.`);
    });

  group
    .command('edit <name>')
    .description('change an application')
    .option('--name <name>', 'its new name')
    .option('--root <path>', 'its virtual root')
    .option('--host <host>', 'its host name; "" for any')
    .option('--truncate-top-directory', 'store /shop/cart as /cart')
    .option('--no-truncate-top-directory', 'store whole paths')
    .action(async (name: string, changes: Partial<Application>) => {
      const { applications } = await session.editSite((site) => {
        const edited = findByName('application', site.applications, name);
        return { applications: site.applications.map((each) => (each === edited ? { ...each, ...changes } : each)) };
      });
      const saved = findByName('application', applications, changes.name ?? name);
      await session.report(saved, `The application "${saved.name}" is at ${saved.host}${saved.root}.`);
    });

  group
    .command('list')
    .description('list the applications')
    .action(async () => {
      const { applications } = await session.site();
      await session.list(applications, ['Name', 'Root', 'Host', 'Top directory'], (each) => [
        each.name,
        each.root,
        each.host || '*',
        each.truncateTopDirectory ? 'truncated' : 'kept',
      ]);
    });

  group
    .command('remove <name>')
    .description('remove an application, and the exclusions and parameters that apply to it alone; imported data stays')
    .action(async (name: string) => {
      let orphans: string[] = [];
      const { applications } = await session.editSite((site) => {
        const removed = findByName('application', site.applications, name);
        if (site.applications.length === 1) throw new UserError('A site needs an application. Add another first.');
        orphans = [
          ...onlyWithin(site.exclusions, [removed]).map((rule) => `exclusion ${rule.name}`),
          ...onlyWithin(site.queryParameters, [removed]).map((rule) => `query parameter ${rule.name}`),
        ];
        return { applications: site.applications.filter((each) => each !== removed) };
      });
      for (const orphan of orphans) printError('warning', `The ${orphan} went with its only application.`);
      await session.report(
        applications,
        `Removed the application "${name}". Its imported data stays in the warehouse.`,
      );
    });
}
