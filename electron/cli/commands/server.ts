import type { Command } from 'commander';
import { resolve } from 'node:path';
import { DEFAULT_SERVER, formatBinding, parseBinding } from '../../../shared/topology.ts';
import { repeatable } from '../repeatable.ts';
import { findByName, type Session } from '../session.ts';

interface ServerOptions {
  machine?: string;
  logDirectory?: string;
  binding?: string[];
}

export function addServerCommands(program: Command, session: Session): void {
  const group = program.command('server').description("add, list and remove a site's web servers");

  group
    .command('add <name>')
    .description('add a web server')
    .option('--machine <name>', 'the computer that it runs on')
    .option('--log-directory <dir>', 'the folder that "import" reads when it is given no paths')
    .option('--binding <binding>', 'such as https/*:443:www.example.com; may be repeated', repeatable)
    .action(async (name: string, { machine = '', logDirectory = '', binding = [] }: ServerOptions) => {
      const server = {
        ...DEFAULT_SERVER,
        name,
        machine,
        logDirectory: logDirectory && resolve(logDirectory),
        bindings: binding.map(parseBinding),
      };
      const { servers } = await session.editSite((site) => ({ servers: [...site.servers, server] }));
      const added = findByName('server', servers, name);
      await session.report(added, `Added the server "${added.name}".`);
    });

  group
    .command('list')
    .description('list the web servers')
    .action(async () => {
      const { servers } = await session.site();
      await session.list(servers, ['Name', 'Machine', 'Log folder', 'Bindings'], (server) => [
        server.name,
        server.machine,
        server.logDirectory,
        server.bindings.map(formatBinding).join(' '),
      ]);
    });

  group
    .command('remove <name>')
    .description('remove a web server; imported data stays')
    .action(async (name: string) => {
      const { servers } = await session.editSite((site) => {
        const removed = findByName('server', site.servers, name);
        return { servers: site.servers.filter((each) => each !== removed) };
      });
      await session.report(servers, `Removed the server "${name}".`);
    });
}
