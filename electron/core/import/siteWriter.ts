import type { Db } from '../database.ts';
import type { Pause } from '../pause.ts';
import { firstIndex, NO_END } from '../pieces/intervals.ts';
import { ruleRecorder } from '../preview/rulesInForce.ts';
import type { ScanResult, TextList } from '../scan/scanPool.ts';
import type { SiteRules } from '../siteRules.ts';
import type { KeyRing } from '../tickets/keyRing.ts';
import type { TicketCounts } from '../users/ticketCounts.ts';
import { TicketReader, unpackTickets, type TicketHolder } from '../users/tickets.ts';
import { Stretches } from '../visits/stretches.ts';
import { VisitKeeper } from '../visits/visitKeeper.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import type { Columns } from '../warehouse/columns.ts';
import type { DictionaryName } from '../warehouse/dictionary.ts';
import { FactStore } from '../warehouse/factStore.ts';
import {
  FAILURES,
  HIT_TOTALS,
  PARAMETERS,
  REQUESTS,
  SIGNED_IN,
  type FactTable,
  type FactTypes,
} from '../warehouse/factTables.ts';
import { statement } from '../warehouse/statements.ts';

/** Changes one site's imported data, and keeps its visits right. The caller holds a transaction. */
export class SiteWriter {
  readonly db: Db;
  readonly site: SiteRules;
  private readonly store: FactStore;
  private readonly tickets: TicketReader;
  private readonly visits: VisitKeeper;
  private readonly recordRules: (sourceId: number) => void;

  constructor(db: Db, site: SiteRules, keyRing: KeyRing | null) {
    this.db = db;
    this.site = site;
    this.store = new FactStore(db, site.id);
    this.visits = new VisitKeeper(this.store, site.settings);
    this.tickets = new TicketReader(site, keyRing);
    this.recordRules = ruleRecorder(db, site.exclusions);
  }

  /** Decrypts a chunk's new tickets. Call it just before `add`. */
  async openTickets({ requests, list: { texts, keys } }: ScanResult): Promise<void> {
    if (!this.tickets.hasKeys) return;
    const unread = new Set(requests.tickets.filter((index) => keys[index] < 0));
    await this.tickets.open(Array.from(unread, (index) => unpackTickets(texts[index])));
  }

  /** Stores a chunk's facts. Their text indexes become dictionary keys, in place. */
  add(
    { requests, totals, failures, parameters, list }: ScanResult,
    sourceId: number,
    ticketCounts: TicketCounts,
  ): void {
    const { texts } = list;
    const prepare = <Types extends FactTypes>(table: FactTable<Types>, rows: Columns<Types>): Columns<Types> => {
      rows.source.fill(sourceId);
      for (const [name, dictionary] of Object.entries(table.dictionaries))
        this.toKeys(rows[name] as Uint32Array, dictionary, list);
      return rows;
    };
    prepare(REQUESTS, requests);
    this.readTickets(requests, list, ticketCounts);
    this.store.addRequests(requests, texts);
    this.store.add(HIT_TOTALS, prepare(HIT_TOTALS, totals));
    this.store.add(FAILURES, prepare(FAILURES, failures));
    parameters.user = parameters.user.map((request) => requests.user[request]);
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

  private toKeys(column: Uint32Array, dictionary: DictionaryName, { texts, keys }: TextList): void {
    const unknown: number[] = [];
    for (let row = 0; row < column.length; row++) {
      if (keys[column[row]] >= 0) continue;
      keys[column[row]] = 0;
      unknown.push(column[row]);
    }
    const found = this.store.keysOf(
      dictionary,
      unknown.map((index) => texts[index]),
    );
    for (let at = 0; at < unknown.length; at++) {
      keys[unknown[at]] = found[at];
      texts[unknown[at]] = '';
    }
    for (let row = 0; row < column.length; row++) column[row] = keys[column[row]];
  }

  private readTickets(
    { tickets, user, registered, flags }: ScanResult['requests'],
    { texts, keys, holders }: TextList,
    counts: TicketCounts,
  ): void {
    const named = new Map<number, string>();
    for (let row = 0; row < tickets.length; row++) {
      const index = tickets[row];
      if (keys[index] >= 0) continue;
      const holder = this.tickets.holder(unpackTickets(texts[index]));
      keys[index] = 0;
      texts[index] = '';
      holders.set(index, holder);
      if (holder.registeredId !== null) named.set(index, holder.registeredId);
    }
    const found = this.store.keysOf('Term', [...named.values()]);
    for (const [at, index] of [...named.keys()].entries()) keys[index] = found[at];
    for (let row = 0; row < tickets.length; row++) {
      if (tickets[row] === 0) continue;
      const holder = holders.get(tickets[row]) as TicketHolder;
      counts.addRequest(holder);
      user[row] = holder.user;
      if (holder.isSignedIn) flags[row] |= SIGNED_IN;
      registered[row] = keys[tickets[row]];
    }
  }
}
