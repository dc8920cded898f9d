import { OUTCOME } from '../classify/classifier.ts';
import { QUARTER_HOUR } from '../logs/clock.ts';
import type { Hit } from '../logs/hit.ts';
import { newColumns, type Room } from '../warehouse/columns.ts';
import { FAILURES, HIT_TOTALS } from '../warehouse/factTables.ts';
import { Tally } from '../warehouse/tally.ts';
import type { Scanned } from './scanned.ts';
import type { StoredForms } from './storedForms.ts';

const NO_SENT = 2;
const NO_RECEIVED = 1;

/** Sums a chunk's hits by quarter hour. This is all that is kept of the excluded ones. */
export class RollUps {
  private readonly totals = new Tally();
  private readonly failures = new Tally();
  private firstTime = Infinity;
  private lastTime = -Infinity;

  add(hit: Hit, outcome: number, forms: StoredForms): void {
    const { classifier } = forms;
    const { time, status, sent, received } = hit;
    if (time < this.firstTime) this.firstTime = time;
    if (time > this.lastTime) this.lastTime = time;
    const quarter = ((time >>> 0) / QUARTER_HOUR) >>> 0;
    const application = classifier.application.id;
    const isNamed = outcome === OUTCOME.crawler || outcome === OUTCOME.method;
    const text = isNamed ? forms.stored(outcome === OUTCOME.crawler ? classifier.agent : classifier.method) : 0;
    const kind = (status << 6) | (outcome << 2) | (sent < 0 ? NO_SENT : 0) | (received < 0 ? NO_RECEIVED : 0);
    this.totals.add(quarter, application, kind, classifier.rule ? classifier.rule.id : 0, text, sent, received);
    if (status >= 400) this.failures.add(quarter, application, status, forms.failingPath(hit), 0, 0, 0);
  }

  take(room: Room): Pick<Scanned, 'totals' | 'failures' | 'firstHitTime' | 'lastHitTime'> {
    const taken = {
      totals: totalsOf(this.totals, room),
      failures: failuresOf(this.failures, room),
      firstHitTime: this.firstTime,
      lastHitTime: this.lastTime,
    };
    this.firstTime = Infinity;
    this.lastTime = -Infinity;
    this.totals.clear();
    this.failures.clear();
    return taken;
  }
}

function totalsOf(tally: Tally, room: Room): Scanned['totals'] {
  const totals = newColumns(HIT_TOTALS.types, tally.count, room);
  for (let row = 0; row < tally.count; row++) {
    const kind = tally.key(row, 2);
    const outcome = (kind >> 2) & 15;
    totals.time[row] = tally.key(row, 0) * QUARTER_HOUR;
    totals.application[row] = tally.key(row, 1);
    totals.outcome[row] = outcome;
    totals.status[row] = kind >> 6;
    totals.rule[row] = tally.key(row, 3);
    (outcome === OUTCOME.crawler ? totals.agent : totals.method)[row] = tally.key(row, 4);
    totals.hits[row] = tally.hits(row);
    totals.sent[row] = kind & NO_SENT ? NaN : tally.sent(row);
    totals.received[row] = kind & NO_RECEIVED ? NaN : tally.received(row);
  }
  return totals;
}

function failuresOf(tally: Tally, room: Room): Scanned['failures'] {
  const failures = newColumns(FAILURES.types, tally.count, room);
  for (let row = 0; row < tally.count; row++) {
    failures.time[row] = tally.key(row, 0) * QUARTER_HOUR;
    failures.application[row] = tally.key(row, 1);
    failures.status[row] = tally.key(row, 2);
    failures.path[row] = tally.key(row, 3);
    failures.hits[row] = tally.hits(row);
  }
  return failures;
}
