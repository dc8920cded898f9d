import { InvalidArgumentError, Option, type Command } from 'commander';
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { EXPORT_FORMATS, type ExportFormat } from '../../../shared/contract/exports.ts';
import { REPORT_NAMES, REPORTS, type Report, type ReportName } from '../../../shared/reports.ts';
import { parseTimeRange } from '../../../shared/timeRange.ts';
import { replaceFile } from '../../core/exports/replaceFile.ts';
import { UsageError } from '../exitStatus.ts';
import { wholeNumber } from '../importOptions.ts';
import { printJson, writeLines } from '../output.ts';
import { findByName, type Session } from '../session.ts';

const TABLE_ROWS = 50;

type Format = ExportFormat | 'table';

interface ReportOptions {
  from?: string;
  to?: string;
  app?: string;
  by?: string;
  limit?: number;
  format?: Format;
  output?: string;
}

function rowLimit(text: string): number {
  const limit = wholeNumber(text);
  if (limit === 0) throw new InvalidArgumentError('Give 1 or more.');
  return limit;
}

function reportNamed(text: string, by: string | undefined): ReportName {
  const name = REPORT_NAMES.find((candidate) => candidate === text.toLowerCase());
  if (!name) throw new UsageError(`There is no report named "${text}". Choose from ${REPORT_NAMES.join(', ')}.`);
  const variants: readonly string[] = REPORTS[name].by;
  if (by === undefined || variants.includes(by)) return name;
  throw new UsageError(`The report ${name} takes ${variants.length > 0 ? `--by ${variants.join('|')}` : 'no --by'}.`);
}

function formatOf({ format, output = '' }: ReportOptions, json: boolean | undefined): Format {
  if (json && format && format !== 'json') throw new UsageError(`Give --json or --format ${format}, not both.`);
  if (json) return 'json';
  return format ?? EXPORT_FORMATS.find((ending) => extname(output).toLowerCase() === `.${ending}`) ?? 'table';
}

async function deliver(report: Report, format: Format, output: string | undefined): Promise<void> {
  if (format === 'table') {
    const lines = (await import('../reportTable.ts')).reportLines(report);
    return output ? replaceFile(output, (draft) => writeFile(draft, `${lines.join('\n')}\n`)) : writeLines(lines);
  }
  const { saveReport, writeReport } = await import('../../core/exports/exportReport.ts');
  return output ? saveReport(report, format, output) : writeReport(report, format, process.stdout);
}

function listReports(session: Session, format: Format): Promise<void> {
  const reports = REPORT_NAMES.map((name) => ({ name, ...REPORTS[name] }));
  if (format === 'json') return printJson(reports);
  return session.list(reports, ['Name', 'Title', 'Group', 'By'], ({ name, title, group, by }) => [
    name,
    title,
    group,
    by.join(', '),
  ]);
}

async function runReport(session: Session, text: string | undefined, options: ReportOptions): Promise<void> {
  const format = formatOf(options, session.options.json);
  if (options.output === '') throw new UsageError('--output is empty. Give it a file.');
  if (text === undefined) {
    const isListing = Object.keys(options).every((key) => key === 'format') && ['table', 'json'].includes(format);
    if (!isListing) throw new UsageError('Name a report. "winnow report" lists them.');
    return listReports(session, format);
  }
  const by = options.by?.toLowerCase();
  const name = reportNamed(text, by);
  const site = await session.existingSite();
  const report = await session.call('reports.run', {
    siteId: site.id,
    name,
    by,
    applicationId: options.app === undefined ? undefined : findByName('application', site.applications, options.app).id,
    limit: options.limit ?? (format === 'table' ? TABLE_ROWS : undefined),
    ...parseTimeRange(options, site.settings.timeZone),
  });
  await deliver(report, format, options.output);
}

export function addReportCommand(program: Command, session: Session): void {
  program
    .command('report [name]')
    .description('print or export a report; with no name, list the reports')
    .option('--from <time>', "the first date or time to count, in the site's zone unless it has an offset")
    .option('--to <time>', 'the last date to count, or the first time not to')
    .option('--app <name>', 'one application (default: all)')
    .option('--by <variant>', 'such as hour, day, week or month')
    .option(
      '--limit <rows>',
      `the most rows of a ranked report (default: ${TABLE_ROWS} in a table, else all)`,
      rowLimit,
    )
    .addOption(
      new Option('--format <format>', "default: the output file's ending, else table").choices([
        'table',
        ...EXPORT_FORMATS,
      ]),
    )
    .option('--output <file>', 'write or replace this file, in place of printing')
    .action((name: string | undefined, options: ReportOptions) => runReport(session, name, options));
}
