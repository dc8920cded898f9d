import { pickRows, type Column, type Columns } from './columns.ts';
import { HIT_TOTALS } from './factTables.ts';
import { Tally } from './tally.ts';

type Totals = Columns<typeof HIT_TOTALS.types>;

/**
 * Adds up the totals that differ only in their agent or method, which the table's rows do not have. Totals are removed
 * by source and time, so those that share a row always go together.
 */
export function mergeTotals(totals: Totals): { rows: Totals; rowOf: Uint32Array } {
  const { source, time, application, outcome, status, rule, sent, received } = totals;
  const tally = new Tally();
  const rowOf = new Uint32Array(time.length);
  const firsts: number[] = [];
  for (let at = 0; at < time.length; at++) {
    const unlogged = (sent[at] >= 0 ? 0 : 2) | (received[at] >= 0 ? 0 : 1);
    const kind = (status[at] << 10) | (outcome[at] << 2) | unlogged;
    rowOf[at] = tally.add(source[at] | 0, time[at] | 0, application[at] | 0, rule[at] | 0, kind, 0, 0);
    if (rowOf[at] === firsts.length) firsts.push(at);
  }
  const rows = pickRows(HIT_TOTALS.types, totals, firsts);
  for (const name of ['hits', 'sent', 'received'] as const) addUp(totals[name], rowOf, rows[name].fill(0));
  return { rows, rowOf };
}

function addUp(values: Column, rowOf: Uint32Array, sums: Column): void {
  for (let at = 0; at < values.length; at++) sums[rowOf[at]] += values[at];
}
