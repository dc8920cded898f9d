import { Option, type Command } from 'commander';
import { DATE_ORDERS, DECIMAL_MARKS, FIELDS, FIELDS_OF, type CsvChoices, type CsvKind } from '../../shared/commerce.ts';

export const CSV_COMMANDS: [name: string, kind: CsvKind][] = [
  ['transactions', 'orders'],
  ['profiles', 'profiles'],
];

/** How a CSV file is read, whether now or by a package. */
export function withCsvOptions(command: Command, kind: CsvKind): Command {
  for (const [field, need] of FIELDS_OF[kind]) {
    const { label, option } = FIELDS[field];
    command.option(`${option} <heading>`, `the column of ${label}${need === 'required' ? '' : ', or "" for none'}`);
  }
  command.option('--code-page <page>', 'for a file that is not UTF-8, such as 1252');
  if (kind === 'profiles') return command;
  return command
    .addOption(new Option('--date-order <order>', 'of dates such as 01/02/2026').choices(Object.keys(DATE_ORDERS)))
    .addOption(new Option('--decimal-mark <mark>', 'of totals such as 1.234').choices(Object.keys(DECIMAL_MARKS)))
    .option('--currency <code>', 'for orders that name no currency');
}

export function csvChoicesOf(options: Record<string, string>): CsvChoices {
  const choices: Record<string, string> = { ...options };
  const columns: Record<string, string> = {};
  for (const [field, { option }] of Object.entries(FIELDS)) {
    const key = new Option(option).attributeName();
    if (key in choices) columns[field] = choices[key];
    delete choices[key];
  }
  return Object.keys(columns).length > 0 ? { ...choices, columns } : choices;
}
