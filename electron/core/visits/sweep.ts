import type { Settings } from '../../../shared/settings.ts';
import { firstIndex } from '../pieces/intervals.ts';
import { extent } from '../warehouse/columns.ts';
import { RowBuilder } from '../warehouse/rowBuilder.ts';
import { textOf } from '../warehouse/dictionary.ts';
import type { FactStore } from '../warehouse/factStore.ts';
import { FROM_OUTSIDE, SIGNED_IN, VISITS } from '../warehouse/factTables.ts';
import { statement } from '../warehouse/statements.ts';
import type { Steps, Visits } from './steps.ts';

export type VisitSettings = Pick<Settings, 'visitTimeoutMinutes' | 'externalReferrerStartsVisit'>;

/** Fewer steps than this make too few visits to be worth parting. */
const MIN_STEPS_TO_PART = 2000;

/** Cuts the ordered steps into visits: those that have ended, and those that the next requests may continue. */
export function sweep(store: FactStore, settings: VisitSettings, steps: Steps, order: Uint32Array): Visits[] {
  const cutter = new VisitCutter(store, settings, steps);
  cutter.cut(order);
  return [cutter.ended.lend(), cutter.open.lend()];
}

class VisitCutter {
  readonly ended: RowBuilder<typeof VISITS.types>;
  readonly open = new RowBuilder(VISITS.types);
  private readonly steps: Steps;
  private readonly openFrom: number;
  private readonly timeout: number;
  private readonly startsAtReferrer: number;
  /** The times at which an import closed the open visits. */
  private readonly breaks: number[];
  private readonly sets: ApplicationSets;

  constructor(store: FactStore, settings: VisitSettings, steps: Steps) {
    const { time } = steps;
    this.steps = steps;
    this.ended = new RowBuilder(VISITS.types, time.length >> 1);
    this.timeout = settings.visitTimeoutMinutes * 60;
    this.openFrom = time.length < MIN_STEPS_TO_PART ? 0 : extent(time)[1] - this.timeout;
    this.startsAtReferrer = settings.externalReferrerStartsVisit ? FROM_OUTSIDE : 0;
    this.breaks = statement<number>(store.db, 'SELECT Time FROM VisitBreak WHERE SiteID = ? ORDER BY Time')
      .pluck()
      .all(store.siteId);
    this.sets = new ApplicationSets(store);
  }

  cut(order: Uint32Array): void {
    for (let at = 0; at < order.length;) at = this.addVisit(order, at);
  }

  /** Gives where the next visit starts. */
  private addVisit(order: Uint32Array, start: number): number {
    const { steps, timeout, startsAtReferrer, sets } = this;
    const { user, time, flags, path, application, registered } = steps;
    const first = order[start];
    let at = start;
    let last = time[first];
    let source = 0;
    let applications = sets.of(application[first]);
    let pages = 0;
    let others = 0;
    let signedIn = 0;
    // Rows of the steps, or -1.
    let named = -1;
    let second = -1;
    let third = -1;
    let exit = first;
    for (; at < order.length; at++) {
      const row = order[at];
      const gap = time[row] - last;
      if (user[row] !== user[first] || gap > timeout) break;
      if (gap > 0 && ((flags[row] & startsAtReferrer) !== 0 || this.isBroken(last, time[row]))) break;

      last = Math.max(last, time[row], steps.until[row]);
      source = Math.max(source, steps.source[row]);
      if (application[row] !== application[first]) applications = sets.union(applications, sets.of(application[row]));
      if (steps.applications[row] !== 0) applications = sets.union(applications, steps.applications[row]);
      if (registered[row] !== 0 && (flags[row] & SIGNED_IN) >= signedIn) {
        signedIn = flags[row] & SIGNED_IN;
        named = row;
      }
      if (path[row] === 0) continue;
      others += steps.others[row];
      exit = row;
      if (++pages === 2) second = row;
      else if (pages === 3) third = row;
    }

    const visits = last >= this.openFrom ? this.open : this.ended;
    const visit = visits.add();
    const { columns } = visits;
    columns.time[visit] = time[first];
    columns.last[visit] = last;
    columns.source[visit] = source;
    columns.application[visit] = application[first];
    columns.applications[visit] = applications;
    columns.user[visit] = user[first];
    columns.agent[visit] = steps.agent[first];
    columns.referrer[visit] = steps.referrer[first];
    columns.flags[visit] = (flags[first] & ~SIGNED_IN) | signedIn;
    columns.requests[visit] = pages + others;
    columns.entry[visit] = path[first];
    columns.exit[visit] = path[exit];
    if (second >= 0) {
      columns.second[visit] = path[second];
      columns.secondTime[visit] = time[second];
    }
    if (third >= 0) {
      columns.third[visit] = path[third];
      columns.thirdTime[visit] = time[third];
    }
    if (named >= 0) {
      columns.registered[visit] = registered[named];
      columns.registeredTime[visit] = time[named];
    }
    return at;
  }

  private isBroken(before: number, after: number): boolean {
    return this.breaks.length > 0 && firstFrom(this.breaks, before) < after;
  }
}

const firstFrom = (times: number[], from: number): number =>
  times[firstIndex(times.length, (index) => times[index] >= from)];

/** Sets of applications, by their keys in ApplicationSet. */
class ApplicationSets {
  private readonly store: FactStore;
  private readonly singles: number[] = [];
  private readonly unions = new Map<number, number>();

  constructor(store: FactStore) {
    this.store = store;
  }

  of(applicationId: number): number {
    return (this.singles[applicationId] ??= this.keyOf([applicationId]));
  }

  union(one: number, other: number): number {
    if (one === other) return one;
    const pair = one * 2 ** 26 + other;
    let key = this.unions.get(pair);
    if (key === undefined) {
      this.store.flush();
      const ids = [one, other].flatMap((set) =>
        (textOf(this.store.db, 'ApplicationSet', set) ?? '').split(',').map(Number),
      );
      this.unions.set(pair, (key = this.keyOf([...new Set(ids)])));
    }
    return key;
  }

  private keyOf(ids: number[]): number {
    return this.store.keysOf('ApplicationSet', [ids.sort((a, b) => a - b).join()])[0];
  }
}
