import type { Command } from 'commander';
import type { Session } from '../session.ts';

export function addPrepareCommand(program: Command, session: Session): void {
  program
    .command('prepare')
    .description('fill VisitsByUser and BuyerVisits, which also happens by itself after each task')
    .action(async () => {
      await session.call('reports.prepare', {});
      await session.report({ status: 'completed' }, 'VisitsByUser and BuyerVisits are up to date.');
    });
}
