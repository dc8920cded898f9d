import type { Command } from 'commander';
import { resolve } from 'node:path';
import type { PreviewLine } from '../../../shared/contract/formats.ts';
import { UserError } from '../../../shared/errors.ts';
import { PREVIEW_FIELDS, PREVIEW_TITLES, previewCell, summarizePreview } from '../../../shared/formatPreview.ts';
import type { Session } from '../session.ts';
import { rowFormatter } from '../table.ts';

const HEADER = ['No.', ...Object.values(PREVIEW_TITLES)];

function tableOf(lines: PreviewLine[], timeZone: string): string[] {
  const cellsOf = (line: PreviewLine): string[] => [
    String(line.number),
    ...('hit' in line ? PREVIEW_FIELDS.map((field) => previewCell(line.hit, field, timeZone)) : []),
  ];
  const format = rowFormatter(HEADER, lines.filter((line) => 'hit' in line).map(cellsOf));
  const rows = lines.map((line) =>
    'hit' in line
      ? format(cellsOf(line))
      : `${String(line.number).padEnd(HEADER[0].length)}  Malformed: ${line.problem}`,
  );
  return rows.length > 0 ? [format(HEADER), ...rows] : [];
}

export function addFormatCommands(program: Command, session: Session): void {
  program
    .command('format')
    .description('try out a log format')
    .command('test <file>')
    .description("show a log's first lines as an import would parse them")
    .option('--format <text>', "a #Fields line, Apache LogFormat or nginx log_format (default: the site's logFormat)")
    .action(async (file: string, { format }: { format?: string }) => {
      const site = await session.site();
      const preview = await session.call('formats.preview', {
        siteId: site.id,
        settings: { logFormat: format ?? site.settings.logFormat },
        sample: { path: resolve(file) },
      });
      const { formatProblem, sampleProblem, lines } = preview;
      const { timeZone } = site.settings;
      const summary = preview.readAs ? [summarizePreview(preview, timeZone)] : [];
      await session.report(preview, ...tableOf(lines, timeZone), ...summary);
      if (formatProblem) throw new UserError(`The log format cannot be used. ${formatProblem}`);
      if (sampleProblem) throw new UserError(`${file}: ${sampleProblem}`);
    });
}
