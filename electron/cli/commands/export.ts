import { Argument, type Command } from 'commander';
import { PARQUET_TABLES, type ParquetTable } from '../../../shared/contract/parquet.ts';
import { count } from '../../../shared/names.ts';
import { parseTimeRange } from '../../../shared/timeRange.ts';
import { UsageError } from '../exitStatus.ts';
import { untilInterrupted } from '../interruption.ts';
import { clearProgress, showExportProgress } from '../progress.ts';
import { findByName, type Session } from '../session.ts';

export function addExportCommand(program: Command, session: Session): void {
  program
    .command('export')
    .description("write a site's requests or visits to a Parquet file")
    .addArgument(new Argument('<what>').choices(PARQUET_TABLES))
    .argument('<file>')
    .option('--from <time>', "the first date or time, in the site's time zone")
    .option('--to <time>', 'the last date, or the time to stop before')
    .option('--app <name>', 'only this application')
    .action(async (table: ParquetTable, file: string, options: { from?: string; to?: string; app?: string }) => {
      if (/\.(csv|json)$/i.test(file)) {
        throw new UsageError('This command writes Parquet. For CSV or JSON, use "winnow sql" with --format.');
      }
      const { id: siteId, applications, settings } = await session.existingSite();
      const range = parseTimeRange(options, settings.timeZone);
      const applicationId =
        options.app === undefined ? undefined : findByName('application', applications, options.app).id;
      const request = { table, file, siteId, applicationId, ...range };
      const rows = await untilInterrupted((signal) =>
        session.call('parquet.export', request, { signal, onExportProgress: showExportProgress }),
      ).finally(clearProgress);
      await session.report({ file, rows }, `Exported ${count(rows, table.slice(0, -1))} to ${file}.`);
    });
}
