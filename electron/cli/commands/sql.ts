import { Option, type Command } from 'commander';
import type { Table, TableFormat } from '../../core/exports/table.ts';
import { withQuery } from '../../core/sql/readOnlyQuery.ts';
import { UsageError } from '../exitStatus.ts';
import { writeLines } from '../output.ts';
import type { Session } from '../session.ts';
import { rowFormatter } from '../table.ts';

type Format = TableFormat | 'table';

async function printRows({ columns, rows }: Table, format: Format): Promise<void> {
  const { batchesOf, writeTable } = await import('../../core/exports/table.ts');
  if (format !== 'table') return writeTable({ columns, rows }, format, process.stdout);
  const batches = batchesOf(rows);
  const first = batches.next().value ?? [];
  const toLine = rowFormatter(columns, first);
  await writeLines([columns, ...first].map(toLine));
  for (const batch of batches) await writeLines(batch.map(toLine));
}

export function addSqlCommand(program: Command, session: Session): void {
  program
    .command('sql <query>')
    .description('run one read-only query on the warehouse')
    .addOption(new Option('--format <format>', 'how to print the rows').choices(['table', 'csv', 'json']))
    .action(async (query: string, options: { format?: Format }) => {
      const { json } = session.options;
      const { format = json ? 'json' : 'table' } = options;
      if (json && format !== 'json') throw new UsageError(`Give either --json or --format ${format}.`);
      await withQuery(session.workspace.warehouse.name, query, (columns, rows) => printRows({ columns, rows }, format));
    });
}
