import type { Settings } from '../../../shared/settings.ts';
import { firstIndex } from '../pieces/intervals.ts';
import { RowBuilder } from '../warehouse/rowBuilder.ts';
import { textOf } from '../warehouse/dictionary.ts';
import type { FactStore } from '../warehouse/factStore.ts';
import { FROM_OUTSIDE, SIGNED_IN, VISITS } from '../warehouse/factTables.ts';
import { statement } from '../warehouse/statements.ts';
import type { Steps, Visits } from './steps.ts';

export type VisitSettings = Pick<Settings, 'visitTimeoutMinutes' | 'externalReferrerStartsVisit'>;

/**
 * The rows by user and then by time. Within a second, an arrival from outside comes first. Otherwise rows keep their
 * order, which starts at `oldest` and wraps around.
 */
export function inVisitOrder(
  { time, flags }: Pick<Steps, 'time' | 'flags'>,
  userIndexes: Uint32Array,
  userCount: number,
  oldest = 0,
): Uint32Array {
  const ends = startsOfGroups(userIndexes, userCount);
  const order = new Uint32Array(time.length);
  placeInGroups(userIndexes, oldest, time.length, ends, order);
  placeInGroups(userIndexes, 0, oldest, ends, order);
  const compare = (a: number, b: number): number =>
    time[a] - time[b] || (flags[b] & FROM_OUTSIDE) - (flags[a] & FROM_OUTSIDE);
  for (let index = 0, start = 0; index < userCount; start = ends[index++])
    if (!isInOrder(order, start, ends[index], compare)) order.subarray(start, ends[index]).sort(compare);
  return order;
}

function startsOfGroups(groups: Uint32Array, groupCount: number): Uint32Array {
  const sizes = new Uint32Array(groupCount + 1);
  for (let row = 0; row < groups.length; row++) sizes[groups[row] + 1]++;
  return runningTotals(sizes);
}

function runningTotals(values: Uint32Array): Uint32Array {
  for (let at = 1; at < values.length; at++) values[at] += values[at - 1];
  return values;
}

/** Puts each of these rows at its group's next place. */
function placeInGroups(groups: Uint32Array, from: number, to: number, places: Uint32Array, order: Uint32Array): void {
  for (let row = from; row < to; row++) order[places[groups[row]]++] = row;
}

function isInOrder(order: Uint32Array, start: number, end: number, compare: (a: number, b: number) => number): boolean {
  for (let at = start + 1; at < end; at++) if (compare(order[at - 1], order[at]) > 0) return false;
  return true;
}

/** Cuts the ordered steps into visits. */
export function sweep(store: FactStore, settings: VisitSettings, steps: Steps, order: Uint32Array): Visits {
  const { user, time, flags, path, application, registered } = steps;
  const timeout = settings.visitTimeoutMinutes * 60;
  const startsAtReferrer = settings.externalReferrerStartsVisit ? FROM_OUTSIDE : 0;
  const isBroken = breakFinder(store);
  const sets = new ApplicationSets(store);
  const visits = new RowBuilder(VISITS.types, Math.max(order.length >> 1, 1));

  /** Gives where the next visit starts. */
  function addVisit(start: number): number {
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
      if (gap > 0 && ((flags[row] & startsAtReferrer) !== 0 || isBroken(columns.last[visit], time[row]))) break;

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

  for (let at = 0; at < order.length;) at = addVisit(at);
  return visits.lend();
}

/** Tells whether an import closed the open visits between two times. */
function breakFinder({ db, siteId }: FactStore): (before: number, after: number) => boolean {
  const breaks = statement<number>(db, 'SELECT Time FROM VisitBreak WHERE SiteID = ? ORDER BY Time')
    .pluck()
    .all(siteId);
  if (breaks.length === 0) return () => false;
  return (before, after) => breaks[firstIndex(breaks.length, (index) => breaks[index] >= before)] < after;
}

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
