import type { Columns } from './columns.ts';
import { HIT_TOTALS } from './factTables.ts';
import { KeyTable } from './keyTable.ts';
import { RowBuilder } from './rowBuilder.ts';

type Totals = Columns<typeof HIT_TOTALS.types>;

/**
 * Adds up the totals that differ only in their agent or method, which the table's rows do not have. Totals are removed
 * by source and time, so those that share a row always go together.
 */
export function mergeTotals(totals: Totals): { rows: Totals; rowOf: Uint32Array } {
  const { source, time, application, outcome, status, rule, hits, sent, received } = totals;
  const merged = new RowBuilder(HIT_TOTALS.types, time.length);
  const rows = merged.columns;
  const rowOf = new Uint32Array(time.length);
  // Each table numbers the pairs of a number from the one before and one more value.
  const [sources, times, applications, rules, kinds] = Array.from({ length: 5 }, () => new KeyTable());
  for (let at = 0; at < time.length; at++) {
    const when = times.add(sources.add(source[at]) * 2 ** 32 + time[at]);
    const why = rules.add(applications.add(when * 2 ** 32 + application[at]) * 2 ** 32 + rule[at]);
    const unlogged = Number(Number.isNaN(sent[at])) * 2 + Number(Number.isNaN(received[at]));
    const row = (rowOf[at] = kinds.add(why * 2 ** 32 + ((status[at] << 10) | (outcome[at] << 2) | unlogged)));
    if (row === merged.count) merged.add();
    rows.time[row] = time[at];
    rows.application[row] = application[at];
    rows.outcome[row] = outcome[at];
    rows.status[row] = status[at];
    rows.rule[row] = rule[at];
    rows.hits[row] += hits[at];
    rows.sent[row] += sent[at];
    rows.received[row] += received[at];
  }
  return { rows: merged.lend(), rowOf };
}
