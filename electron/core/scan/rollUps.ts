import { OUTCOME } from '../classify/classifier.ts';
import { QUARTER_HOUR } from '../logs/clock.ts';
import type { Hit } from '../logs/hit.ts';
import { RowBuilder } from '../warehouse/columns.ts';
import { FAILURES, HIT_TOTALS } from '../warehouse/factTables.ts';
import type { Scanned } from './scanned.ts';
import type { StoredForms } from './storedForms.ts';
import { Tally } from './tally.ts';

/** Sums a chunk's hits by quarter hour. This is all that is kept of the excluded ones. */
export class RollUps {
  private readonly totals = new RowBuilder(HIT_TOTALS.types);
  private readonly totalKeys = new Tally();
  private readonly failures = new RowBuilder(FAILURES.types);
  private readonly failureKeys = new Tally();
  private readonly span = Float64Array.of(Infinity, -Infinity);

  add(hit: Hit, outcome: number, forms: StoredForms): void {
    const { classifier } = forms;
    const { status, sent, received } = hit;
    if (hit.time < this.span[0]) this.span[0] = hit.time;
    if (hit.time > this.span[1]) this.span[1] = hit.time;
    const quarter = (hit.time / QUARTER_HOUR) | 0;
    const application = classifier.application.id;
    const rule = classifier.rule ? classifier.rule.id : 0;
    const agent = outcome === OUTCOME.crawler ? forms.stored(classifier.agent) : 0;
    const method = outcome === OUTCOME.method ? forms.stored(classifier.method) : 0;
    const kind = (status << 6) | (outcome << 2) | (sent < 0 ? 2 : 0) | (received < 0 ? 1 : 0);
    const row = this.totalKeys.indexOf(quarter, application, kind, rule, agent + method);
    if (row === this.totals.count) {
      this.totals.add();
      const added = this.totals.columns;
      added.time[row] = quarter * QUARTER_HOUR;
      added.application[row] = application;
      added.outcome[row] = outcome;
      added.status[row] = status;
      added.rule[row] = rule;
      added.agent[row] = agent;
      added.method[row] = method;
      added.hits[row] = 0;
      added.sent[row] = sent < 0 ? NaN : 0;
      added.received[row] = received < 0 ? NaN : 0;
    }
    const { columns } = this.totals;
    columns.hits[row]++;
    columns.sent[row] += sent;
    columns.received[row] += received;
    if (status >= 400) this.addFailure(quarter, application, status, forms.failingPath(hit));
  }

  take(): Pick<Scanned, 'totals' | 'failures' | 'firstHitTime' | 'lastHitTime'> {
    const [firstHitTime, lastHitTime] = this.span;
    this.span.set([Infinity, -Infinity]);
    this.totalKeys.clear();
    this.failureKeys.clear();
    return { totals: this.totals.take(), failures: this.failures.take(), firstHitTime, lastHitTime };
  }

  private addFailure(quarter: number, application: number, status: number, path: number): void {
    const row = this.failureKeys.indexOf(quarter, application, status, path, 0);
    if (row === this.failures.count) {
      this.failures.add();
      const added = this.failures.columns;
      added.time[row] = quarter * QUARTER_HOUR;
      added.application[row] = application;
      added.status[row] = status;
      added.path[row] = path;
      added.hits[row] = 0;
    }
    this.failures.columns.hits[row]++;
  }
}
