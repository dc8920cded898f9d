import type { Db } from '../database.ts';
import type { Pause } from '../pause.ts';
import { firstIndex, NO_END } from '../pieces/intervals.ts';
import { ruleRecorder } from '../preview/rulesInForce.ts';
import type { ScanResult } from '../scan/lane.ts';
import type { TextList } from '../scan/textList.ts';
import type { SiteRules } from '../siteRules.ts';
import type { KeyRing } from '../tickets/keyRing.ts';
import type { TicketCounts } from '../users/ticketCounts.ts';
import { TicketReader, unpackTickets } from '../users/tickets.ts';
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

  /** Works out who holds a chunk's new tickets. Call it before `add`. */
  async readTickets({ requests, list }: ScanResult): Promise<void> {
    const unread = list.claimUnknown(requests.tickets);
    const holders = await this.tickets.read(list.takeTexts(unread).map(unpackTickets));
    holders.forEach((holder, at) => (list.holders[unread[at]] = holder));
    const ids = holders.flatMap(({ registeredId }) => registeredId ?? []);
    if (ids.length === 0) return;
    const named = unread.filter((_, at) => holders[at].registeredId !== null);
    list.setKeys(named, this.store.keysOf('Term', ids));
  }

  /** Stores a chunk's facts. Their text indexes become dictionary keys, in place. */
  add(
    { requests, totals, failures, parameters, list }: ScanResult,
    sourceId: number,
    ticketCounts: TicketCounts,
  ): void {
    const prepare = <Types extends FactTypes>(table: FactTable<Types>, rows: Columns<Types>): Columns<Types> => {
      rows.source.fill(sourceId);
      for (const [name, dictionary] of Object.entries(table.dictionaries))
        this.toKeys(rows[name] as Uint32Array, dictionary, list);
      return rows;
    };
    prepare(REQUESTS, requests);
    list.copyKeys(requests.tickets, requests.registered);
    applyHolders(requests, list, ticketCounts);
    this.store.addRequests(requests, list.texts);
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

  private toKeys(column: Uint32Array, dictionary: DictionaryName, list: TextList): void {
    const unknown = list.claimUnknown(column);
    if (unknown.length > 0) list.setKeys(unknown, this.store.keysOf(dictionary, list.takeTexts(unknown)));
    list.copyKeys(column, column);
  }
}

function applyHolders(
  { tickets, user, flags }: ScanResult['requests'],
  { holders }: TextList,
  counts: TicketCounts,
): void {
  for (let row = 0; row < tickets.length; row++) {
    const holder = holders[tickets[row]];
    if (!holder) continue;
    counts.addRequest(holder);
    user[row] = holder.user;
    if (holder.isSignedIn) flags[row] |= SIGNED_IN;
  }
}
