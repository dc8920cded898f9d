import type { Command } from 'commander';
import type { SqlValue } from '../../../shared/contract/sql.ts';
import { batchesOf, writeTable } from '../../core/exports/table.ts';
import { withQuery } from '../../core/sql/readOnlyQuery.ts';
import { writeLines } from '../output.ts';
import type { Session } from '../session.ts';
import { rowFormatter } from '../table.ts';

async function printAligned(columns: string[], rows: Iterable<SqlValue[]>): Promise<void> {
  const batches = batchesOf(rows);
  const first: SqlValue[][] = batches.next().value ?? [];
  const format = rowFormatter(columns, first);
  await writeLines([columns, ...first].map(format));
  for (const batch of batches) await writeLines(batch.map(format));
}

export function addSqlCommand(program: Command, session: Session): void {
  program
    .command('sql <query>')
    .description('run one read-only query on the warehouse')
    // Not through 'sql.run', whose reply holds every row at once.
    .action((query: string) =>
      withQuery(session.workspace.warehouse.name, query, (columns, rows) =>
        session.options.json ? writeTable({ columns, rows }, 'json', process.stdout) : printAligned(columns, rows),
      ),
    );
}
