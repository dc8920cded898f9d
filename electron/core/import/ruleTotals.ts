import type { RuleTotal } from '../../../shared/imports.ts';
import { OUTCOMES } from '../../../shared/outcomes.ts';
import { OUTCOME } from '../classify/classifier.ts';
import type { Db } from '../database.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import type { Columns } from '../warehouse/columns.ts';
import { textOf } from '../warehouse/dictionary.ts';
import { HIT_TOTALS } from '../warehouse/factTables.ts';
import { statement } from '../warehouse/statements.ts';

const COLUMNS = ['outcome', 'status', 'rule', 'method', 'hits', 'sent'] as const;

/** Sums hits by what decided them: a rule, a crawler, a status code or a method. */
export class RuleTotals {
  private readonly sums = new Map<number, { hits: number; bytes: number }>();

  addRows({
    outcome,
    status,
    rule,
    method,
    hits,
    sent,
  }: Pick<Columns<typeof HIT_TOTALS.types>, (typeof COLUMNS)[number]>): void {
    for (let row = 0; row < hits.length; row++) {
      if (outcome[row] === OUTCOME.request) continue;
      const decider = outcome[row] === OUTCOME.status ? status[row] : rule[row] + method[row];
      this.add(decider * OUTCOMES.length + outcome[row], hits[row], sent[row] || 0);
    }
  }

  addAll(other: RuleTotals): void {
    for (const [key, { hits, bytes }] of other.sums) this.add(key, hits, bytes);
  }

  /** Most hits first. Rules of one name in several sites count together. */
  list(db: Db): RuleTotal[] {
    const ruleName = statement<string>(db, 'SELECT Name FROM Rule WHERE RuleID = ?').pluck();
    const totals = new Map<string, RuleTotal>();
    for (const [key, { hits, bytes }] of this.sums) {
      const outcome = OUTCOMES[key % OUTCOMES.length];
      const decider = Math.floor(key / OUTCOMES.length);
      const name =
        (outcome === 'status'
          ? decider && String(decider)
          : outcome === 'method'
            ? textOf(db, 'Method', decider)
            : ruleName.get(decider)) || 'None logged';
      const sum = totals.get(`${outcome} ${name}`);
      totals.set(`${outcome} ${name}`, {
        outcome,
        name,
        hits: hits + (sum?.hits ?? 0),
        bytes: bytes + (sum?.bytes ?? 0),
      });
    }
    return [...totals.values()].sort((a, b) => b.hits - a.hits || (a.name < b.name ? -1 : 1));
  }

  private add(key: number, hits: number, bytes: number): void {
    const sum = this.sums.get(key);
    if (!sum) return void this.sums.set(key, { hits, bytes });
    sum.hits += hits;
    sum.bytes += bytes;
  }
}

export function siteRuleTotals(db: Db, siteId: number): RuleTotal[] {
  const totals = new RuleTotals();
  for (const block of listBlocks(db, HIT_TOTALS, siteId)) totals.addRows(readBlock(db, HIT_TOTALS, block, COLUMNS));
  return totals.list(db);
}
