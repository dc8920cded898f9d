import { cachedLog } from './cache.ts';
import type { Race } from './contenders.ts';
import { longShape, shopLog } from './derivedLogs.ts';
import { IMPORT_RACES } from './importRaces.ts';
import { timeOrders } from './orders.ts';
import { timePreview } from './preview.ts';
import { timeReports } from './reports.ts';

/** Times Winnow alone, in an empty folder, and prints its own figures. */
interface Trial extends Omit<Race, 'prepare'> {
  run: (lines: number, directory: string, runs: number) => Promise<void>;
}

export type Scenario = Race | Trial;

/** The first runs when none is named. */
export const SCENARIOS: Scenario[] = [
  ...IMPORT_RACES,
  {
    name: 'orders',
    description: 'a CSV of half as many orders, against csv-parse alone',
    run: (lines, directory, runs) => timeOrders(Math.ceil(lines / 2), directory, runs),
  },
  {
    name: 'preview',
    description: "the Excludes dialog's answer to each keystroke, on the IIS log",
    run: (lines, directory, runs) => timePreview(shopLog(lines), directory, runs),
  },
  {
    name: 'reports',
    description: 'every report, on a warehouse of ten times the lines',
    run: (lines, directory, runs) => timeReports(cachedLog('w3c', longShape(lines)), directory, runs),
  },
];
