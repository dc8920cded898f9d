import { withCommas } from '../../../shared/names.ts';
import { OUTCOMES } from '../../../shared/outcomes.ts';
import type { Columns } from '../warehouse/columns.ts';
import { HIT_TOTALS } from '../warehouse/factTables.ts';
import type { Grouping, HitTypes } from './grouping.ts';
import { scanFacts, type Scope } from './scan.ts';

export class HitSum {
  hits = 0;
  sent = 0;
  received = 0;
  hitsWithSent = 0;
  hitsWithReceived = 0;
  readonly hitsByOutcome = OUTCOMES.map(() => 0);
  readonly sentByOutcome = OUTCOMES.map(() => 0);

  add({ outcome, hits, sent, received }: Columns<HitTypes>, row: number): void {
    this.hits += hits[row];
    this.hitsByOutcome[outcome[row]] += hits[row];
    if (!Number.isNaN(sent[row])) {
      this.sent += sent[row];
      this.sentByOutcome[outcome[row]] += sent[row];
      this.hitsWithSent += hits[row];
    }
    if (!Number.isNaN(received[row])) {
      this.received += received[row];
      this.hitsWithReceived += hits[row];
    }
  }

  addAll(other: HitSum): void {
    for (const key of ['hits', 'sent', 'received', 'hitsWithSent', 'hitsWithReceived'] as const)
      this[key] += other[key];
    for (const key of ['hitsByOutcome', 'sentByOutcome'] as const)
      other[key].forEach((sum, at) => (this[key][at] += sum));
  }

  get bytesSent(): number | null {
    return this.hitsWithSent > 0 ? this.sent : null;
  }

  get bytesReceived(): number | null {
    return this.hitsWithReceived > 0 ? this.received : null;
  }
}

export interface HitSums {
  /** Sparse. */
  byGroup: (HitSum | undefined)[];
  total: HitSum;
}

export function sumHits(scope: Scope, grouping: Pick<Grouping<HitTypes>, 'columns' | 'groupsOf'>): HitSums {
  const sums: HitSums = { byGroup: [], total: new HitSum() };
  for (const block of scanFacts(scope, HIT_TOTALS, [...grouping.columns, 'outcome', 'hits', 'sent', 'received'])) {
    const groups = grouping.groupsOf(block);
    for (let row = 0; row < groups.length; row++) {
      if (groups[row] === 0) continue;
      (sums.byGroup[groups[row]] ??= new HitSum()).add(block, row);
    }
  }
  for (const sum of sums.byGroup) if (sum) sums.total.addAll(sum);
  return sums;
}

export function byteNotes({ hits, hitsWithSent }: HitSum): string[] {
  if (hitsWithSent === hits) return [];
  if (hitsWithSent === 0) return ['These logs do not record bytes sent. In IIS, turn on the sc-bytes field.'];
  return [`Bytes are incomplete: the logs do not record them for ${withCommas(hits - hitsWithSent)} of the hits.`];
}
