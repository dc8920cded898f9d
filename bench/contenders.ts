import { statSync } from 'node:fs';
import { join } from 'node:path';
import { findFiles, totalSize } from '../electron/core/logs/findLogs.ts';
import type { ImportResult } from '../shared/imports.ts';
import { duckDbCommand } from './cache.ts';
import { measure, type Measurement } from './measure.ts';

export interface Run extends Measurement {
  /** Contenders must agree on each count that they both give. */
  counts: Record<string, number>;
  /** Other figures, in words. */
  remarks?: string;
}

export interface Contender {
  name: string;
  /** Does the job once, in an empty folder. */
  run: (directory: string) => Promise<Run>;
}

export interface Race {
  name: string;
  description: string;
  /** Makes the input. The first contender is compared with the others. */
  prepare: (options: { lines: number; log?: string }) => Contender[] | Promise<Contender[]>;
}

export const LAUNCHER = join(import.meta.dirname, '..', 'bin', 'winnow.js');

export function winnow(directory: string, ...args: string[]): Promise<Measurement> {
  return measure('node', [LAUNCHER, ...args], { WINNOW_WORKSPACE: directory });
}

export async function excludeOffice(directory: string): Promise<void> {
  await winnow(directory, 'exclude', 'add', 'host', '10.1.0.0/16');
}

/** `setUp` makes the workspace, and is not timed. */
export function winnowImport(log: string, name = 'Winnow', setUp = excludeOffice): Contender {
  return {
    name,
    async run(directory) {
      await setUp(directory);
      const measurement = await winnow(directory, 'import', log, '--json');
      const { lines, outcomes, visits, users } = JSON.parse(measurement.output) as ImportResult;
      const megabytes = statSync(join(directory, 'warehouse.db')).size / 1e6;
      const share = (100e6 * megabytes) / totalSize(findFiles([log]));
      const remarks = `warehouse ${megabytes.toFixed(0)} MB, ${share.toFixed(1)}% of the input`;
      return { ...measurement, remarks, counts: { lines, requests: outcomes.request, visits, users } };
    },
  };
}

/** For a job whose counts are not meant to equal the others'. */
export function uncounted(contender: Contender): Contender {
  return { ...contender, run: async (directory) => ({ ...(await contender.run(directory)), counts: {} }) };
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
