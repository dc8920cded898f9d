import { cachedLog } from './cache.ts';
import { duckDbScripts, winnowImport, type Contender } from './contenders.ts';
import { timePreview } from './preview.ts';
import type { FormatName } from './traffic/formats.ts';
import { shopShape } from './traffic/shape.ts';

export interface Race {
  name: string;
  description: string;
  /** Makes the input. The first contender is compared with the others. */
  prepare: (lines: number) => Contender[];
}

/** Times Winnow alone, in an empty folder, and prints its own figures. */
interface Trial extends Omit<Race, 'prepare'> {
  run: (lines: number, directory: string, runs: number) => Promise<void>;
}

export type Scenario = Race | Trial;

function firstImport(format: FormatName, description: string): Race {
  return {
    name: format,
    description,
    prepare(lines) {
      const log = cachedLog(format, shopShape(lines));
      return [
        winnowImport(log, [['exclude', 'add', 'host', '10.1.0.0/16']]),
        duckDbScripts(log, [`${format}.sql`, 'import.sql']),
      ];
    },
  };
}

/** The first runs when none is named. */
export const SCENARIOS: Scenario[] = [
  firstImport('w3c', 'an IIS log with cookies, into a new workspace'),
  firstImport('combined', 'the same traffic as an Apache combined log'),
  {
    name: 'preview',
    description: "the Excludes dialog's answer to each keystroke, on the IIS log",
    run: (lines, directory, runs) => timePreview(cachedLog('w3c', shopShape(lines)), directory, runs),
  },
];
