import type { Command } from 'commander';
import { wholeNumber } from './importOptions.ts';
import { daysSchema } from '../../shared/deletionTask.ts';
import { parseInput } from '../../shared/validation.ts';

export interface PeriodOptions {
  from?: string;
  to?: string;
  olderThan?: number;
  withOrders?: boolean;
}

/** Which days a deletion takes, whether it runs now or goes into a package. */
export function withPeriodOptions(command: Command): Command {
  return command
    .option('--from <date>', "the first day to delete, in the site's time zone")
    .option('--to <date>', 'the last day to delete')
    .option('--with-orders', 'delete the orders of those days too')
    .option('--older-than <days>', 'keep only today and this many days before it', (text) =>
      parseInput(daysSchema, wholeNumber(text)),
    );
}
