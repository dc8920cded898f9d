import type { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import { formatBinding } from '../../../shared/topology.ts';
import { UsageError } from '../exitStatus.ts';
import { printError } from '../output.ts';
import { findByName, type Session } from '../session.ts';

export function addIisCommands(program: Command, session: Session): void {
  const group = program.command('iis').description("take servers and applications from IIS's applicationHost.config");

  group
    .command('list <file>')
    .description("list the file's sites")
    .action(async (path: string) => {
      const sites = await session.call('iis.list', { path });
      await session.list(sites, ['ID', 'Name', 'Bindings', 'Applications', 'Log folder'], (site) => [
        site.id,
        site.name,
        site.bindings.map(formatBinding).join(' '),
        site.roots.join(' '),
        site.logDirectory,
      ]);
      for (const { name, notes } of sites) for (const note of notes) printError('warning', `${name}: ${note}`);
    });

  group
    .command('read <file> [iis-sites...]')
    .description('add or update a server, and its applications, for each named IIS site')
    .option('--all', 'take every web site in the file')
    .option('--machine <name>', 'the computer that the file is from; it keeps the servers of a farm apart')
    .action(async (path: string, named: string[], { all, machine = '' }: { all?: boolean; machine?: string }) => {
      if (all && named.length > 0) throw new UsageError('Give either --all or the names of IIS sites.');
      const sites = await session.call('iis.list', { path });
      const webSites = sites.filter(({ bindings }) => bindings.length > 0);
      if (webSites.length === 0) throw new UserError(`${path} has no site with an HTTP or HTTPS binding.`);
      if (named.length === 0 && !all && webSites.length > 1) {
        throw new UsageError(
          'The file has several web sites. Name those to take, or add --all. See "winnow iis list".',
        );
      }
      const chosen = named.length > 0 ? named.map((name) => findByName('IIS site', sites, name)) : webSites;
      const { id: siteId } = await session.site();
      const result = await session.call('iis.read', { siteId, path, names: chosen.map(({ name }) => name), machine });
      for (const note of result.notes) printError('warning', note);
      await session.report(result, ...(result.changes.length > 0 ? result.changes : ['Nothing has changed.']));
    });
}
