import type { Db } from '../database.ts';
import type { Pause } from '../pause.ts';
import { firstIndex, NO_END } from '../pieces/intervals.ts';
import { ruleRecorder } from '../preview/rulesInForce.ts';
import type { ScanResult } from '../scan/lane.ts';
import type { SiteRules } from '../siteRules.ts';
import type { StoredKey } from '../tickets/storedKey.ts';
import { Stretches } from '../visits/stretches.ts';
import { VisitKeeper } from '../visits/visitKeeper.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import type { Columns } from '../warehouse/columns.ts';
import { FactStore } from '../warehouse/factStore.ts';
import { FAILURES, HIT_TOTALS, PARAMETERS, REQUESTS, type FactTable, type FactTypes } from '../warehouse/factTables.ts';
import { statement } from '../warehouse/statements.ts';

/** Changes one site's imported data, and keeps its visits right. The caller holds a transaction. */
export class SiteWriter {
  readonly db: Db;
  readonly site: SiteRules;
  /** For the tickets in the lines that it is to be given. */
  readonly keys: readonly StoredKey[];
  private readonly store: FactStore;
  private readonly visits: VisitKeeper;
  private readonly recordRules: (sourceId: number) => void;

  constructor(db: Db, site: SiteRules, keys: readonly StoredKey[]) {
    this.db = db;
    this.site = site;
    this.keys = keys;
    this.store = new FactStore(db, site.id);
    this.visits = new VisitKeeper(this.store, site.settings);
    this.recordRules = ruleRecorder(db, site.exclusions);
  }

  /** Stores a chunk's facts. Their text indexes become dictionary keys, in place. */
  add({ requests, endings, totals, failures, parameters, list }: ScanResult, sourceId: number): void {
    const prepare = <Types extends FactTypes>(table: FactTable<Types>, rows: Columns<Types>): Columns<Types> => {
      rows.source.fill(sourceId);
      for (const [name, dictionary] of Object.entries(table.dictionaries))
        list.toKeys(rows[name] as Uint32Array, (texts) => this.store.keysOf(dictionary, texts));
      return rows;
    };
    prepare(REQUESTS, requests);
    this.store.addRequests(requests, endings);
    this.store.add(HIT_TOTALS, prepare(HIT_TOTALS, totals));
    this.store.add(FAILURES, prepare(FAILURES, failures));
    this.store.add(PARAMETERS, prepare(PARAMETERS, parameters));
    this.visits.add(requests);
    if (totals.hits.length > 0) this.recordRules(sourceId);
  }

  /** Removes these sources' facts, or only those from `from` up to `to`. */
  async removeFacts(
    sourceIds: ReadonlySet<number>,
    options: { from?: number; to?: number; pause?: Pause } = {},
  ): Promise<void> {
    const { from = 0, to = NO_END, pause } = options;
    const ids = Uint32Array.from(sourceIds).sort();
    const stretches = new Stretches();
    await this.settle();
    for (const table of [HIT_TOTALS, FAILURES, PARAMETERS, REQUESTS] as FactTable[]) {
      for (const block of listBlocks(this.db, table, this.site.id, from, to - 1)) {
        if (!(ids[firstIndex(ids.length, (index) => ids[index] >= block.firstSource)] <= block.lastSource)) continue;
        const { source, time } = readBlock(this.db, table, block, ['source', 'time']);
        const removed = this.store.remove(
          table,
          block,
          (row) => time[row] >= from && time[row] < to && sourceIds.has(source[row]),
        );
        if (removed && table === REQUESTS) stretches.add(removed.user as Float64Array, removed.time);
        await pause?.();
      }
    }
    await this.visits.rebuild(stretches, pause);
  }

  /** Ends every visit at this time, so that no later import can continue it. */
  async closeVisits(importId: number, time: number): Promise<void> {
    await this.settle();
    statement(this.db, 'INSERT INTO VisitBreak VALUES (?, ?, ?)').run(this.site.id, importId, time);
    await this.visits.rebuildAround(time);
  }

  /** Undoes what one import, or any, closed from `from` up to `to`. */
  async reopenVisits(importId: number | null, from: number, to: number): Promise<void> {
    const remove = `DELETE FROM VisitBreak WHERE SiteID = ? AND Time >= ? AND Time < ? AND ImportID = coalesce(?, ImportID) RETURNING Time`;
    await this.settle();
    for (const time of statement<number>(this.db, remove).pluck().all(this.site.id, from, to, importId)) {
      await this.visits.rebuildAround(time);
    }
  }

  async settleIfDue(): Promise<void> {
    if (this.visits.isDue) await this.settle();
  }

  /** Brings blocks and visits up to date. Call it before every commit. */
  settle(): Promise<void> {
    return this.visits.settle();
  }
}
