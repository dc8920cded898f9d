import type { Pause } from '../pause.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import { grown, joinRows, pickRows } from '../warehouse/columns.ts';
import type { FactStore } from '../warehouse/factStore.ts';
import { REQUESTS, VISITS } from '../warehouse/factTables.ts';
import { RowBuilder } from '../warehouse/rowBuilder.ts';
import { STEP_TYPES, stepsOfVisits, type Requests, type Visits } from './steps.ts';
import { Stretches } from './stretches.ts';
import { sweep, type VisitSettings } from './sweep.ts';
import { inVisitOrder } from './visitOrder.ts';

/**
 * Short rounds stay in the processor's cache, and keep the scanners fed. But each round writes again the visits that it
 * continues, so where those are many, it waits for more requests.
 */
const REQUESTS_PER_ROUND = { fewest: 30_000, most: 150_000, perContinuedVisit: 50 };

/** Keeps a site's visits right as requests come and go, so that they never depend on what came when. */
export class VisitKeeper {
  private readonly store: FactStore;
  private readonly settings: VisitSettings;
  private readonly waiting = new RowBuilder(STEP_TYPES);
  /** The visits that the last round took out again. */
  private continued = 0;

  constructor(store: FactStore, settings: VisitSettings) {
    this.store = store;
    this.settings = settings;
  }

  get isDue(): boolean {
    const { fewest, most, perContinuedVisit } = REQUESTS_PER_ROUND;
    return this.waiting.count >= Math.min(Math.max(this.continued * perContinuedVisit, fewest), most);
  }

  /** The requests have been stored, and get their visits at the next `settle`. */
  add(requests: Requests): void {
    this.waiting.append(requests, requests.time.length);
  }

  async settle(): Promise<void> {
    this.store.flush();
    this.continued = 0;
    if (!this.settings.externalReferrerStartsVisit) return this.joinWaiting();
    // An arrival from outside can split a visit, and a summary cannot be split.
    const stretches = new Stretches();
    const { user, time } = this.waiting.lend();
    stretches.add(user, time);
    await this.rebuild(stretches);
  }

  /** Works out anew, from the stored requests, the visits that these stretches touch. Nothing may be waiting. */
  async rebuild(stretches: Stretches, pause?: Pause): Promise<void> {
    const { db, siteId } = this.store;
    const removed: Pick<Visits, 'user' | 'time' | 'last'>[] = [];
    for (const { user, time, last } of this.removeTouched(stretches)) {
      removed.push({ user, time, last });
      await pause?.();
    }
    for (const { user, time, last } of removed) {
      stretches.add(user, time);
      stretches.add(user, last);
    }
    for (const block of stretches.users.size > 0 ? listBlocks(db, REQUESTS, siteId, ...stretches.span()) : []) {
      const { user, time } = readBlock(db, REQUESTS, block, ['user', 'time']);
      const rows: number[] = [];
      for (let row = 0; row < time.length; row++) if (stretches.meets(user[row], time[row], time[row])) rows.push(row);
      if (rows.length > 0) this.add(pickRows(REQUESTS.types, readBlock(db, REQUESTS, block), rows));
      if (this.isDue && !this.settings.externalReferrerStartsVisit) this.joinWaiting();
      await pause?.();
    }
    this.joinWaiting();
  }

  /** After a break at this time was added or removed. Nothing may be waiting. */
  async rebuildAround(at: number): Promise<void> {
    const { db, siteId } = this.store;
    const from = at - this.timeout;
    const stretches = new Stretches();
    for (const block of listBlocks(db, REQUESTS, siteId, from, at)) {
      const { user, time } = readBlock(db, REQUESTS, block, ['user', 'time']);
      const isNear = (_: number, row: number): boolean => time[row] >= from && time[row] <= at;
      stretches.add(user.filter(isNear), time.filter(isNear));
    }
    await this.rebuild(stretches);
  }

  private get timeout(): number {
    return this.settings.visitTimeoutMinutes * 60;
  }

  /** Makes visits of the waiting requests, together with the stored visits that they continue or join. */
  private joinWaiting(): void {
    const { store, waiting } = this;
    const { count, columns } = waiting;
    const stretches = new Stretches(count / 4);
    const indexes = stretches.add(columns.user.subarray(0, count), columns.time.subarray(0, count));
    const earlier = stepsOfVisits(joinRows(VISITS.types, Array.from(this.removeTouched(stretches))));
    waiting.append(earlier, earlier.time.length);
    const steps = waiting.lend();
    const userIndexes = grown(indexes, steps.time.length);
    userIndexes.set(stretches.add(earlier.user, earlier.time), count);
    const order = inVisitOrder(steps, userIndexes, stretches.users.size, count);
    // Open visits get a block of their own, so that only it is written again when the next requests continue them.
    for (const visits of sweep(store, this.settings, steps, order)) {
      store.add(VISITS, visits);
      store.flush();
    }
  }

  /** Removes the visits that come within the timeout of their user's stretch. */
  private *removeTouched(stretches: Stretches): Generator<Visits> {
    const { store, timeout } = this;
    if (stretches.users.size === 0) return;
    for (const block of listBlocks(store.db, VISITS, store.siteId, ...stretches.span(timeout))) {
      const { user, time, last } = readBlock(store.db, VISITS, block, ['user', 'time', 'last']);
      const removed = store.remove(VISITS, block, (row) =>
        stretches.meets(user[row], time[row] - timeout, last[row] + timeout),
      );
      if (!removed) continue;
      this.continued += removed.id.length;
      yield removed;
    }
  }
}
