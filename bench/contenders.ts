import { join } from 'node:path';
import type { ImportResult } from '../shared/imports.ts';
import { duckDbCommand } from './cache.ts';
import { measure, type Measurement } from './measure.ts';

export interface Run extends Measurement {
  /** What all contenders must agree on. */
  counts: Record<string, number>;
}

export interface Contender {
  name: string;
  /** Does the job once, in an empty folder. */
  run: (directory: string) => Promise<Run>;
}

const LAUNCHER = join(import.meta.dirname, '..', 'bin', 'winnow.js');

/** The commands of `setUp` are not timed. */
export function winnowImport(log: string, setUp: string[][]): Contender {
  return {
    name: 'Winnow',
    async run(directory) {
      const winnow = (args: string[]): Promise<Measurement> =>
        measure('node', [LAUNCHER, ...args], { WINNOW_WORKSPACE: directory });
      for (const args of setUp) await winnow(args);
      const measurement = await winnow(['import', log, '--json']);
      const { outcomes, visits, users } = JSON.parse(measurement.output) as ImportResult;
      return { ...measurement, counts: { requests: outcomes.request, visits, users } };
    },
  };
}

/** Runs files of bench/sql, the last of which prints one row of counts. */
export function duckDbScripts(log: string, scripts: string[]): Contender {
  const command = duckDbCommand();
  const reads = scripts.map((name) => `.read '${join(import.meta.dirname, 'sql', name)}'`);
  return {
    name: 'DuckDB',
    async run(directory) {
      const args = ['-bail', '-json', join(directory, 'bench.duckdb'), ...reads];
      const measurement = await measure(command, args, { BENCH_LOG: log });
      return { ...measurement, counts: (JSON.parse(measurement.output) as Run['counts'][])[0] };
    },
  };
}
