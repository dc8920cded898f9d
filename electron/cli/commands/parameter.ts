import type { Command } from 'commander';
import type { QueryParameter, SiteConfig } from '../../../shared/site.ts';
import { namesInScope } from '../../../shared/topology.ts';
import { repeatable } from '../repeatable.ts';
import { findByName, type Session } from '../session.ts';

function listParameters(site: SiteConfig): (QueryParameter & { applications: string[] | null })[] {
  return site.queryParameters.map((each) => ({
    ...each,
    applications: namesInScope(each.applicationIds, site.applications),
  }));
}

export function addParameterCommands(program: Command, session: Session): void {
  const group = program.command('parameter').description("add, list and remove a site's named query parameters");

  group
    .command('add <name>')
    .description("store a query parameter's values, in later imports")
    .option('--multiple', 'keep every value of a request, not only the first', false)
    .option('--app <name>', 'only in this application; may be repeated (default: all)', repeatable)
    .action(async (name: string, { multiple, app }: { multiple: boolean; app?: string[] }) => {
      const site = await session.editSite(({ queryParameters, applications }) => {
        const applicationIds = app?.map((each) => findByName('application', applications, each).id) ?? null;
        return { queryParameters: [...queryParameters, { name, multiValued: multiple, applicationIds }] };
      });
      const added = findByName('query parameter', listParameters(site), name);
      await session.report(added, `Added the query parameter "${added.name}".`);
    });

  group
    .command('list')
    .description('list the named query parameters')
    .action(async () => {
      await session.list(listParameters(await session.site()), ['Name', 'Values', 'Applications'], (each) => [
        each.name,
        each.multiValued ? 'multiple' : 'single',
        each.applications?.join(', ') ?? 'all applications',
      ]);
    });

  group
    .command('remove <name>')
    .description('remove a named query parameter; imported values stay')
    .action(async (name: string) => {
      const site = await session.editSite(({ queryParameters }) => {
        const removed = findByName('query parameter', queryParameters, name);
        return { queryParameters: queryParameters.filter((each) => each !== removed) };
      });
      await session.report(listParameters(site), `Removed the query parameter "${name}".`);
    });
}
