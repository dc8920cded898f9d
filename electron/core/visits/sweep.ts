import type { Settings } from '../../../shared/settings.ts';
import { firstIndex } from '../pieces/intervals.ts';
import { RowBuilder } from '../warehouse/rowBuilder.ts';
import { textOf } from '../warehouse/dictionary.ts';
import type { FactStore } from '../warehouse/factStore.ts';
import { FROM_OUTSIDE, SIGNED_IN, VISITS } from '../warehouse/factTables.ts';
import { statement } from '../warehouse/statements.ts';
import type { Steps, Visits } from './steps.ts';

export type VisitSettings = Pick<Settings, 'visitTimeoutMinutes' | 'externalReferrerStartsVisit'>;

/** Cuts the ordered steps into visits. */
export function sweep(store: FactStore, settings: VisitSettings, steps: Steps, order: Uint32Array): Visits {
  const cutter = new VisitCutter(store, settings, Math.max(order.length >> 1, 1));
  for (let at = 0; at < order.length;) at = cutter.addVisit(steps, order, at);
  return cutter.visits.lend();
}

class VisitCutter {
  readonly visits: RowBuilder<typeof VISITS.types>;
  private readonly timeout: number;
  private readonly startsAtReferrer: number;
  /** The times at which an import closed the open visits. */
  private readonly breaks: number[];
  private readonly sets: ApplicationSets;

  constructor(store: FactStore, settings: VisitSettings, expectedVisits: number) {
    this.visits = new RowBuilder(VISITS.types, expectedVisits);
    this.timeout = settings.visitTimeoutMinutes * 60;
    this.startsAtReferrer = settings.externalReferrerStartsVisit ? FROM_OUTSIDE : 0;
    this.breaks = statement<number>(store.db, 'SELECT Time FROM VisitBreak WHERE SiteID = ? ORDER BY Time')
      .pluck()
      .all(store.siteId);
    this.sets = new ApplicationSets(store);
  }

  /** Gives where the next visit starts. */
  addVisit(steps: Steps, order: Uint32Array, start: number): number {
    const { user, time, flags, path, application, registered } = steps;
    const { visits, timeout, startsAtReferrer, sets } = this;
    let at = start;
    const first = order[at];
    const visit = visits.add();
    const { columns } = visits;
    let applications = sets.of(application[first]);
    let pages = 0;
    columns.time[visit] = columns.last[visit] = time[first];
    columns.application[visit] = application[first];
    columns.user[visit] = user[first];
    columns.entry[visit] = path[first];
    columns.agent[visit] = steps.agent[first];
    columns.referrer[visit] = steps.referrer[first];
    columns.flags[visit] = flags[first] & ~SIGNED_IN;
    for (; at < order.length; at++) {
      const row = order[at];
      const gap = time[row] - columns.last[visit];
      if (user[row] !== user[first] || gap > timeout) break;
      if (gap > 0 && ((flags[row] & startsAtReferrer) !== 0 || this.isBroken(columns.last[visit], time[row]))) break;

      columns.last[visit] = Math.max(columns.last[visit], time[row], steps.until[row]);
      columns.source[visit] = Math.max(columns.source[visit], steps.source[row]);
      if (application[row] !== application[first]) applications = sets.union(applications, sets.of(application[row]));
      if (steps.applications[row] !== 0) applications = sets.union(applications, steps.applications[row]);
      if (registered[row] !== 0 && (flags[row] & SIGNED_IN) >= (columns.flags[visit] & SIGNED_IN)) {
        columns.flags[visit] |= flags[row] & SIGNED_IN;
        columns.registered[visit] = registered[row];
        columns.registeredTime[visit] = time[row];
      }
      if (path[row] === 0) continue;
      columns.requests[visit] += 1 + steps.others[row];
      columns.exit[visit] = path[row];
      if (++pages === 2) {
        columns.second[visit] = path[row];
        columns.secondTime[visit] = time[row];
      } else if (pages === 3) {
        columns.third[visit] = path[row];
        columns.thirdTime[visit] = time[row];
      }
    }
    columns.applications[visit] = applications;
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
