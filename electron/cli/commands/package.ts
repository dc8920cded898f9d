import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { csvTaskOf } from '../../../shared/commerce.ts';
import { deletionTargetsOf, type DeletionTask } from '../../../shared/deletionTask.ts';
import { UserError } from '../../../shared/errors.ts';
import { importRequestOf } from '../../../shared/importTask.ts';
import { summarizeTask, TASK_KINDS, type Package, type PackageTask } from '../../../shared/packages.ts';
import { CSV_COMMANDS, csvChoicesOf, withCsvOptions } from '../csvOptions.ts';
import { withPeriodOptions, type PeriodOptions } from '../deletionOptions.ts';
import { importTaskOf, siteNamesOf, withImportOptions, type ImportOptions } from '../importOptions.ts';
import type { Session } from '../session.ts';

export function addPackageCommands(program: Command, session: Session): void {
  const group = program.command('package').description('create, show and edit packages of tasks');

  function show(content: Package): Promise<void> {
    const lines = content.tasks.map(
      (task, index) => `${index + 1}. ${TASK_KINDS[task.task].label}: ${summarizeTask(task)}`,
    );
    return session.report(content, `Package "${content.name}"`, ...(lines.length > 0 ? lines : ['It has no tasks.']));
  }

  async function save(file: string, content: Package): Promise<void> {
    await session.call('packages.write', { file, package: content });
    await show(content);
  }

  async function edit(
    file: string,
    change: (tasks: PackageTask[]) => PackageTask[] | Promise<PackageTask[]>,
  ): Promise<void> {
    const { name, tasks } = await session.call('packages.read', { file });
    await save(file, { name, tasks: await change(tasks) });
  }

  group
    .command('new <file>')
    .description('create an empty package')
    .option('--name <name>', "default: the file's name")
    .action(async (file: string, { name = parse(file).name }: { name?: string }) => {
      if (existsSync(file)) throw new UserError(`${file} already exists. Choose another name.`);
      await save(file, { name, tasks: [] });
    });

  group
    .command('show <file>')
    .description("list a package's tasks")
    .action(async (file: string) => show(await session.call('packages.read', { file })));

  const add = group.command('add').description('add a task at the end of a package');
  add
    .command('sync <file>')
    .description('add a configuration synchronization')
    .action((file: string) => edit(file, (tasks) => [...tasks, { task: 'synchronize' }]));
  add
    .command('prepare <file>')
    .description('add a report preparation')
    .action((file: string) => edit(file, (tasks) => [...tasks, { task: 'prepareReports' }]));
  withImportOptions(add.command('import <file>').description('add a web server log import')).action(
    (file: string, paths: string[], options: ImportOptions) =>
      edit(file, async (tasks) => {
        const task = await importTaskOf(session, paths, options);
        // Refused now, rather than when the scheduler runs it.
        importRequestOf(task, await session.call('sites.all', {}));
        return [...tasks, task];
      }),
  );
  for (const [name, kind] of CSV_COMMANDS) {
    withCsvOptions(add.command(`${name} <file> <csv-file>`).description(`add an import of ${kind}`), kind).action(
      (file: string, csvFile: string, options: Record<string, string>) =>
        edit(file, async (tasks) => [
          ...tasks,
          csvTaskOf(kind, (await session.site()).name, resolve(csvFile), csvChoicesOf(options)),
        ]),
    );
  }
  withPeriodOptions(add.command('delete <file>').description('add a data deletion'))
    .option('--all-sites', 'delete from every site')
    .action((file: string, { from, to, olderThan, withOrders, allSites }: PeriodOptions & { allSites?: boolean }) =>
      edit(file, async (tasks) => {
        const sites = await siteNamesOf(session, { allSites });
        const task: DeletionTask = { task: 'deleteData', sites, olderThanDays: olderThan, from, to, withOrders };
        deletionTargetsOf(task, await session.call('sites.all', {}));
        return [...tasks, task];
      }),
    );

  group
    .command('remove <file> <number>')
    .description('remove a task, by its number in "package show"')
    .action((file: string, number: string) =>
      edit(file, (tasks) => {
        const index = Number(number) - 1;
        if (!tasks[index]) throw new UserError(`${file} has no task ${number}.`);
        return tasks.toSpliced(index, 1);
      }),
    );
}
