import { Argument, type Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import { checkExclusionName } from '../../../shared/exclusionNames.ts';
import {
  EXCLUDE_CATEGORIES,
  type ExcludeCategory,
  type Exclusion,
  type Scope,
  type SiteConfig,
} from '../../../shared/site.ts';
import { findFiles } from '../../core/logs/findLogs.ts';
import { namesInScope } from '../../../shared/topology.ts';
import { summarizePreview } from '../previewSummary.ts';
import { pathArgument } from '../pathArgument.ts';
import { repeatable } from '../repeatable.ts';
import { findByName, type Session } from '../session.ts';

interface ListedExclusion extends Exclusion {
  /** Names; null is all of them. */
  applications: string[] | null;
}

function categoryArgument(usage = '<category>'): Argument {
  return new Argument(usage, 'the kind of exclusion').choices(EXCLUDE_CATEGORIES);
}

function listExclusions({ exclusions, applications }: SiteConfig): ListedExclusion[] {
  return exclusions.map((exclusion) => ({
    ...exclusion,
    applications: namesInScope(exclusion.applicationIds, applications),
  }));
}

function describeScope({ applications }: ListedExclusion): string {
  return applications?.join(', ') ?? 'all applications';
}

function scopeOf({ applications }: SiteConfig, names?: string[]): Scope {
  return names?.map((name) => findByName('application', applications, name).id) ?? null;
}

/** Finds it by any spelling that adding it again would refuse, such as `GIF` for `.gif`. */
function findExclusion(exclusions: Exclusion[], category: ExcludeCategory, name: string): Exclusion {
  const checked = checkExclusionName(category, name, []);
  if ('problem' in checked) throw new UserError(checked.problem);
  const found = exclusions.find((exclusion) => 'problem' in checkExclusionName(category, name, [exclusion]));
  if (found) return found;
  const hint =
    category === 'crawler' ? '"winnow crawlers restore" is for the default list' : 'See "winnow exclude list"';
  throw new UserError(`There is no ${category} exclusion "${name}". ${hint}.`);
}

export function addExcludeCommands(program: Command, session: Session): void {
  const group = program.command('exclude').description("preview, add, list and remove a site's exclusions");

  group
    .command('add')
    .description('add an exclusion, for later imports')
    .addArgument(categoryArgument())
    .argument('<name>', 'what to exclude; quote wildcards')
    .option('--app <name>', 'only in this application; may be repeated (default: all)', repeatable)
    .action(async (category: ExcludeCategory, name: string, { app }: { app?: string[] }) => {
      const site = await session.editSite((saved) => ({
        exclusions: [...saved.exclusions, { category, name, applicationIds: scopeOf(saved, app) }],
      }));
      const [added] = listExclusions(site).slice(-1);
      await session.report(added, `Excluded ${added.name} from ${describeScope(added)}.`);
    });

  group
    .command('preview')
    .description('show what an exclusion would take, and save nothing')
    .addArgument(categoryArgument())
    .argument('<name>', 'what to exclude; quote wildcards')
    .argument('[path...]', "log files and folders (default: the last import's)")
    .option('--app <name>', 'only in this application; may be repeated (default: all)', repeatable)
    .option('--full', 'read every line of large logs, not a sample')
    .action(
      async (
        category: ExcludeCategory,
        name: string,
        paths: string[],
        { app, full }: { app?: string[]; full?: boolean },
      ) => {
        const checked = checkExclusionName(category, name, []);
        if ('problem' in checked) throw new UserError(checked.problem);
        const places = paths.map((path) => pathArgument(path));
        const failed = findFiles(places).find(({ isNamed, error }) => isNamed && error);
        if (failed?.error) throw new UserError(`${failed.path}: ${failed.error.message}`);
        const site = await session.site();
        const preview = await session.call('excludes.preview', {
          siteId: site.id,
          exclusion: { category, name, applicationIds: scopeOf(site, app) },
          // A rule that is saved already would otherwise seem to lose nothing.
          draft: {
            exclusions: site.exclusions.filter((saved) => 'name' in checkExclusionName(category, name, [saved])),
          },
          paths: places,
          full,
        });
        if (preview.files === 0) throw new UserError('There are no logs to try it on. Name a log file or folder.');
        await session.report(preview, ...summarizePreview(preview));
      },
    );

  group
    .command('list')
    .description('list the exclusions')
    .addArgument(categoryArgument('[category]'))
    .action(async (category?: ExcludeCategory) => {
      const listed = listExclusions(await session.site()).filter((each) => !category || each.category === category);
      await session.list(listed, ['Category', 'Name', 'Applications'], (each) => [
        each.category,
        each.name,
        describeScope(each),
      ]);
    });

  group
    .command('remove')
    .description('remove an exclusion')
    .addArgument(categoryArgument())
    .argument('<name>')
    .action(async (category: ExcludeCategory, name: string) => {
      const site = await session.editSite(({ exclusions }) => {
        const removed = findExclusion(exclusions, category, name);
        return { exclusions: exclusions.filter((each) => each !== removed) };
      });
      await session.report(listExclusions(site), `Removed the exclusion ${name}.`);
    });
}
