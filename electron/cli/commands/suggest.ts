import type { Command } from 'commander';
import type { Suggestion } from '../../../shared/contract/suggestions.ts';
import { count } from '../../../shared/names.ts';
import type { Session } from '../session.ts';

function linesOf({ id, title, evidence }: Suggestion): string[] {
  return [id, `  ${title}`, `  ${evidence}`, ''];
}

export function addSuggestCommands(program: Command, session: Session): void {
  const group = program.command('suggest').description('list, accept and dismiss suggestions from the imported data');
  const siteId = async (): Promise<number> => (await session.existingSite()).id;

  group
    .command('list', { isDefault: true })
    .description('list the suggestions, each with its ID and evidence')
    .option('--dismissed', 'list those that were dismissed')
    .action(async (options: { dismissed?: boolean }) => {
      const { open, dismissed, examined, total } = await session.call('suggestions.list', { siteId: await siteId() });
      const shown = options.dismissed ? dismissed : open;
      const basis = `${examined < total ? 'the newest ' : ''}${count(examined, 'request')}`;
      const summary = `${count(open.length, 'suggestion')} and ${dismissed.length} dismissed, from ${basis}.`;
      await session.report(shown, ...shown.flatMap(linesOf), summary);
    });

  group
    .command('accept <id...>')
    .description('make the changes that the suggestions propose')
    .action(async (ids: string[]) => {
      const accepted = await session.call('suggestions.accept', { siteId: await siteId(), ids });
      const next = 'This holds for later imports. "winnow reapply" applies it to past ones.';
      await session.report(accepted, ...accepted.map(({ title }) => `Accepted: ${title}`), next);
    });

  for (const [name, description, done] of [
    ['dismiss', 'stop listing the suggestions', 'Dismissed'],
    ['restore', 'bring dismissed suggestions back', 'Brought back'],
  ]) {
    group
      .command(`${name} <id...>`)
      .description(description)
      .action(async (ids: string[]) => {
        const dismissed = name === 'dismiss';
        const changed = await session.call('suggestions.dismiss', { siteId: await siteId(), ids, dismissed });
        await session.report(changed, ...changed.map(({ title }) => `${done}: ${title}`));
      });
  }
}
