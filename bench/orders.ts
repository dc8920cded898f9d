import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CsvResult } from '../shared/commerce.ts';
import { winnow } from './contenders.ts';
import { measure, median, type Measurement } from './measure.ts';
import { Random } from './traffic/random.ts';

const YEAR_START = Date.UTC(2026, 0);
const YEAR_SECONDS = 365 * 86_400;
const MAX_RATIO = 10;

/** Local times, in no order, so that each needs its zone's offset. */
function writeOrders(path: string, orders: number): void {
  const random = new Random(1);
  let text = 'OrderID,RegisteredUserID,Date,Total,Currency\n';
  for (let order = 1; order <= orders; order++) {
    const user = random.chance(0.2) ? '' : `{${new Random(random.skewedBelow(orders)).guid()}}`;
    const date = new Date(YEAR_START + 1000 * random.below(YEAR_SECONDS)).toISOString().slice(0, 19).replace('T', ' ');
    text += `${order},${user},${date},${(random.below(200_000) / 100).toFixed(2)},${random.pick(['EUR', 'GBP', 'USD'])}\n`;
    if (text.length < 1e6 && order < orders) continue;
    appendFileSync(path, text);
    text = '';
  }
}

function printRuns(name: string, runs: Measurement[]): number {
  const seconds = median(runs.map((run) => run.seconds));
  console.log(
    `  ${name}  median ${seconds.toFixed(2)} s  peak ${Math.max(...runs.map((run) => run.megabytes)).toFixed(0)} MB`,
  );
  return seconds;
}

export async function timeOrders(orders: number, directory: string, runs: number): Promise<void> {
  const path = join(directory, 'orders.csv');
  writeOrders(path, orders);
  const imports: Measurement[] = [];
  const parses: Measurement[] = [];
  for (let run = 0; run < runs; run++) {
    const workspace = join(directory, `workspace-${run}`);
    await winnow(workspace, 'site', 'add', 'Shop', '--time-zone', 'Europe/Berlin');
    imports.push(await winnow(workspace, 'transactions', path, '--json'));
    parses.push(await measure('node', [join(import.meta.dirname, 'parseCsv.ts'), path]));
    const counts = [(JSON.parse(imports[run].output) as CsvResult).added, Number(parses[run].output)];
    if (counts.some((count) => count !== orders)) throw new Error(`Not ${orders} orders, but ${counts.join(' and ')}.`);
  }
  const ratio = printRuns('Winnow', imports) / printRuns('csv-parse', parses);
  console.log(`  Importing ${orders} orders takes ${ratio.toFixed(1)} times as long as parsing them.`);
  if (ratio >= MAX_RATIO) throw new Error(`That is not under ${MAX_RATIO}.`);
}
