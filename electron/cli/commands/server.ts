import { Option, type Command } from 'commander';
import { LOG_TYPES } from '../../../shared/site.ts';
import { DEFAULT_SERVER, formatBinding, parseBinding, type ServerDraft } from '../../../shared/topology.ts';
import { pathArgument } from '../pathArgument.ts';
import { repeatable } from '../repeatable.ts';
import { findByName, type Session } from '../session.ts';

type ServerOptions = Partial<Omit<ServerDraft, 'bindings' | 'indexFiles'>> & {
  binding?: string[];
  indexFiles?: string;
};

function withFieldOptions(command: Command): Command {
  return command
    .option('--machine <name>', 'the computer that it runs on')
    .option('--log-directory <dir>', 'the folder that "import" reads when it is given no paths')
    .addOption(new Option('--log-type <type>', 'the only format to accept').choices(LOG_TYPES))
    .option('--log-code-page <page>', "of the log's text, such as utf-8 or 1252")
    .option('--url-code-page <page>', 'of percent-encoded bytes in URLs')
    .option('--binding <binding>', 'such as https/*:443:www.example.com; may be repeated; "" for none', repeatable)
    .option('--index-files <names>', `comma-separated; "" to use the site's`)
    .option('--local-domain <domain>', "referrers from it are the site's own");
}

/** Only the fields that were given. */
function fieldsOf({ binding, indexFiles, ...fields }: ServerOptions): Partial<ServerDraft> {
  return {
    ...fields,
    ...(fields.logDirectory && { logDirectory: pathArgument(fields.logDirectory) }),
    ...(binding && { bindings: binding.filter(Boolean).map(parseBinding) }),
    ...(indexFiles !== undefined && {
      indexFiles: indexFiles
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean),
    }),
  };
}

export function addServerCommands(program: Command, session: Session): void {
  const group = program.command('server').description("add, edit, list and remove a site's web servers");

  withFieldOptions(group.command('add <name>'))
    .description('add a web server')
    .action(async (name: string, options: ServerOptions) => {
      const server = { ...DEFAULT_SERVER, name, ...fieldsOf(options) };
      const { servers } = await session.editSite((site) => ({ servers: [...site.servers, server] }));
      const added = findByName('server', servers, name);
      await session.report(added, `Added the server "${added.name}".`);
    });

  withFieldOptions(group.command('edit <name>').option('--name <name>', 'its new name'))
    .description('change a web server; bindings that are given replace the old ones')
    .action(async (name: string, options: ServerOptions) => {
      const { servers } = await session.editSite((site) => {
        const edited = findByName('server', site.servers, name);
        return { servers: site.servers.map((each) => (each === edited ? { ...each, ...fieldsOf(options) } : each)) };
      });
      const saved = findByName('server', servers, options.name ?? name);
      await session.report(saved, `Saved the server "${saved.name}".`);
    });

  group
    .command('list')
    .description('list the web servers')
    .action(async () => {
      const { servers } = await session.site();
      await session.list(servers, ['Name', 'Machine', 'Log folder', 'Log type', 'Bindings'], (server) => [
        server.name,
        server.machine,
        server.logDirectory,
        server.logType,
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
      await session.report(servers, `Removed the server "${name}". Its imported data stays in the warehouse.`);
    });
}
