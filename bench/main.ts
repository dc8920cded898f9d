import { Command, InvalidArgumentError } from 'commander';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../shared/errors.ts';
import { CACHE } from './cache.ts';
import type { Run } from './contenders.ts';
import { median } from './measure.ts';
import { SCENARIOS, type Scenario } from './scenarios.ts';

interface Options {
  lines: number;
  runs: number;
  log?: string;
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
  const figures = [`median ${median(seconds).toFixed(2)} s (${spread})`, memory, counts.join(', '), runs[0].remarks];
  console.log(`  ${name}: ${figures.filter(Boolean).join('; ')}`);
  return median(seconds);
}

async function runScenario(scenario: Scenario, options: Options): Promise<void> {
  console.log(`\n${scenario.name}: ${scenario.description}; ${options.lines} lines, ${options.runs} runs each`);
  if ('run' in scenario) return inEmptyFolder((directory) => scenario.run(options.lines, directory, options.runs));
  const contenders = await scenario.prepare(options);
  const runs: Run[][] = contenders.map(() => []);
  // In turns, so that a busy moment of the machine hits all alike.
  for (let round = 0; round < options.runs; round++) {
    for (const [index, contender] of contenders.entries()) runs[index].push(await inEmptyFolder(contender.run));
  }
  const [own, ...others] = contenders.map(({ name }, index) => ({ name, seconds: printRuns(name, runs[index]) }));
  for (const { name, seconds } of others) {
    console.log(
      `  ${own.name} takes ${(own.seconds / seconds).toFixed(2)} times as long as ${name} (${(seconds / own.seconds).toFixed(2)}x its speed).`,
    );
  }
  const counts = Map.groupBy(
    runs.flat().flatMap((run) => Object.entries(run.counts)),
    ([what]) => what,
  );
  if (counts.values().some((given) => given.some(([, count]) => count !== given[0][1]))) {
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
  .option('--log <file>', "use this log in the w3c or combined scenario; it must have the generator's fields")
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
