import { Command, InvalidArgumentError } from 'commander';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../shared/errors.ts';
import { CACHE } from './cache.ts';
import type { Run } from './contenders.ts';
import { median } from './measure.ts';
import { SCENARIOS, type Scenario } from './scenarios.ts';

interface Options {
  lines: number;
  runs: number;
}

async function inEmptyFolder<Result>(run: (directory: string) => Promise<Result>): Promise<Result> {
  mkdirSync(CACHE, { recursive: true });
  const directory = mkdtempSync(join(CACHE, 'run-'));
  try {
    return await run(directory);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}

function printRuns(name: string, runs: Run[]): number {
  const seconds = runs.map((run) => run.seconds);
  const peak = Math.max(...runs.map(({ megabytes }) => megabytes));
  const spread = `${Math.min(...seconds).toFixed(2)} to ${Math.max(...seconds).toFixed(2)}`;
  const memory = peak > 0 ? `peak ${peak.toFixed(0)} MB` : 'memory not measured';
  const counts = Object.entries(runs[0].counts).map(([what, count]) => `${count} ${what}`);
  console.log(`  ${name}  median ${median(seconds).toFixed(2)} s (${spread})  ${memory}  ${counts.join(', ')}`);
  return median(seconds);
}

async function runScenario(scenario: Scenario, options: Options): Promise<void> {
  console.log(`\n${scenario.name}: ${scenario.description}; ${options.lines} lines, ${options.runs} runs each`);
  if ('run' in scenario) return inEmptyFolder((directory) => scenario.run(options.lines, directory, options.runs));
  const contenders = scenario.prepare(options.lines);
  const runs: Run[][] = contenders.map(() => []);
  // In turns, so that a busy moment of the machine hits all alike.
  for (let round = 0; round < options.runs; round++) {
    for (const [index, contender] of contenders.entries()) runs[index].push(await inEmptyFolder(contender.run));
  }
  const [own, ...others] = contenders.map(({ name }, index) => ({ name, seconds: printRuns(name, runs[index]) }));
  for (const { name, seconds } of others) {
    console.log(`  ${own.name} takes ${(own.seconds / seconds).toFixed(2)} of ${name}'s time.`);
  }
  if (!runs.flat().every(({ counts }) => isDeepStrictEqual(counts, runs[0][0].counts))) {
    throw new Error(`The counts differ: ${JSON.stringify(runs.map((each) => each.map(({ counts }) => counts)))}`);
  }
  console.log('  The counts are equal.');
}

function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

const names = SCENARIOS.map(({ name }) => name);
const program = new Command('npm run bench --');
await program
  .addArgument(program.createArgument('[scenario...]', 'what to time').choices([...names, 'all']))
  .option('--lines <count>', 'lines of log', positiveInteger, 2_000_000)
  .option('--runs <count>', 'runs of each contender', positiveInteger, 5)
  .action(async (given: string[], options: Options) => {
    const chosen = given.length > 0 ? given : [names[0]];
    console.log(`${availableParallelism()} cores, ${cpus()[0]?.model}`);
    for (const scenario of SCENARIOS) {
      if (chosen.includes('all') || chosen.includes(scenario.name)) await runScenario(scenario, options);
    }
  })
  .parseAsync(process.argv.slice(2), { from: 'user' })
  .catch((error: unknown) => program.error(messageOf(error)));
