import type { Command } from 'commander';
import { resolve } from 'node:path';
import { CSV_KINDS, describeBadRow, describeCsvResult, FIELDS, type Field } from '../../../shared/commerce.ts';
import { count } from '../../../shared/names.ts';
import { CSV_COMMANDS, csvChoicesOf, withCsvOptions } from '../csvOptions.ts';
import { untilInterrupted } from '../interruption.ts';
import { printError } from '../output.ts';
import { clearProgress, showProgress } from '../progress.ts';
import type { Session } from '../session.ts';

export function addCommerceCommands(program: Command, session: Session): void {
  for (const [name, kind] of CSV_COMMANDS) {
    const command = program.command(`${name} <file>`).description(`import ${kind} from a CSV file`);
    withCsvOptions(command, kind).action(async (file: string, options: Record<string, string>) => {
      const request = { siteId: (await session.site()).id, path: resolve(file), ...csvChoicesOf(options) };
      const result = await untilInterrupted((signal) =>
        session.call(CSV_KINDS[kind].channel, request, { signal, onProgress: showProgress }),
      ).finally(clearProgress);
      for (const warning of [...result.badRows.map(describeBadRow), ...result.notes]) printError('warning', warning);
      const unlisted = result.badRowCount - result.badRows.length;
      if (unlisted > 0) printError('warning', `And ${count(unlisted, 'more bad row')}.`);
      const columns = Object.entries(result.columns).map(
        ([field, heading]) => `${FIELDS[field as Field].label} from "${heading}"`,
      );
      await session.report(result, describeCsvResult(kind, result), `Took ${columns.join(', ')}.`);
    });
  }
}
