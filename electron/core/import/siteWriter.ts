import type { Db } from '../database.ts';
import { prunePieces } from '../pieces/pieces.ts';
import type { ScanResult, TextList } from '../scan/scanPool.ts';
import type { SiteRules } from '../siteRules.ts';
import { TicketReader, unpackTickets } from '../users/tickets.ts';
import { mendVisits, requestsBeforeBreak, type ChangedRequests } from '../users/visits.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import type { Columns } from '../warehouse/columns.ts';
import { keysOf, type DictionaryName } from '../warehouse/dictionary.ts';
import { FactStore } from '../warehouse/factStore.ts';
import { FAILURES, HIT_TOTALS, PARAMETERS, REQUESTS, type FactTable, type FactTypes } from '../warehouse/factTables.ts';
import { statement } from '../warehouse/statements.ts';

/** Visits are mended after this many requests, which bounds the memory and the time that one mending takes. */
const REQUESTS_PER_MENDING = 150_000;

/** Changes one site's imported data, and keeps its visits right. The caller holds a transaction. */
export class SiteWriter {
  readonly db: Db;
  readonly site: SiteRules;
  private readonly store: FactStore;
  private readonly tickets: TicketReader;
  private changes: ChangedRequests[] = [];
  private changeCount = 0;

  constructor(db: Db, site: SiteRules) {
    this.db = db;
    this.site = site;
    this.store = new FactStore(db, site.id);
    this.tickets = new TicketReader(site);
  }

  get needsSettling(): boolean {
    return this.changeCount >= REQUESTS_PER_MENDING;
  }

  /** Stores a chunk's facts. Their text indexes become dictionary keys, in place. */
  add({ requests, totals, failures, parameters, list }: ScanResult, sourceId: number): void {
    const { texts } = list;
    const prepare = <Types extends FactTypes>(table: FactTable<Types>, rows: Columns<Types>): Columns<Types> => {
      rows.source.fill(sourceId);
      for (const [name, dictionary] of Object.entries(table.dictionaries))
        this.toKeys(rows[name] as Uint32Array, dictionary, list);
      return rows;
    };
    const { method, status, sent, query, client } = prepare(REQUESTS, requests) as typeof requests;
    this.readTickets(requests, list);
    const textsAt = (indexes: Uint32Array): (string | 0)[] => {
      const picked = [];
      for (let row = 0; row < indexes.length; row++) picked.push(texts[indexes[row]]);
      return picked;
    };
    this.store.add(REQUESTS, requests, { method, status, sent, query: textsAt(query), client: textsAt(client) });
    this.store.add(HIT_TOTALS, prepare(HIT_TOTALS, totals));
    this.store.add(FAILURES, prepare(FAILURES, failures));
    parameters.user = parameters.user.map((request) => requests.user[request]);
    this.store.add(PARAMETERS, prepare(PARAMETERS, parameters));
    this.noteChange(requests);
  }

  /** Removes the facts of these sources, or of all, from `from` up to `to`. */
  removeFacts(sourceIds: ReadonlySet<number> | null, from = 0, to = Infinity): void {
    const sorted = sourceIds && [...sourceIds];
    this.store.flush();
    for (const table of [HIT_TOTALS, FAILURES, PARAMETERS, REQUESTS] as FactTable[]) {
      for (const block of listBlocks(this.db, table, this.site.id, from, to - 1)) {
        if (sorted?.every((id) => id < block.firstSource || id > block.lastSource)) continue;
        const { source, time } = readBlock(this.db, table, block, ['source', 'time']);
        const goes = (row: number): boolean =>
          time[row] >= from && time[row] < to && (sourceIds?.has(source[row]) ?? true);
        const removed = this.store.remove(table, block, goes);
        if (removed && table === REQUESTS) this.noteChange(removed as Columns<typeof REQUESTS.types>);
        if (this.needsSettling) this.settle();
      }
    }
  }

  /** As if they had never been read. */
  removeSources(sourceIds: ReadonlySet<number>): void {
    if (sourceIds.size === 0) return;
    this.removeFacts(sourceIds);
    for (const id of sourceIds) statement(this.db, 'DELETE FROM Source WHERE SourceID = ?').run(id);
    prunePieces(this.db);
  }

  /** Ends every visit at this time, so that no later import can continue it. */
  closeVisits(importId: number, time: number): void {
    statement(this.db, 'INSERT INTO VisitBreak VALUES (?, ?, ?)').run(this.site.id, importId, time);
    this.mendAround(time);
  }

  /** After a break at this time was added or removed. */
  mendAround(time: number): void {
    this.store.flush();
    for (const requests of requestsBeforeBreak(this.store, this.site.settings, time)) this.noteChange(requests);
  }

  /** Brings blocks and visits up to date. Call it before every commit. */
  settle(): void {
    mendVisits(this.store, this.site.settings, this.changes);
    this.changes = [];
    this.changeCount = 0;
  }

  private noteChange({ user, time }: ChangedRequests): void {
    this.changes.push({ user, time });
    this.changeCount += time.length;
  }

  private toKeys(column: Uint32Array, dictionary: DictionaryName, { texts, keys }: TextList): void {
    const unknown: number[] = [];
    for (let row = 0; row < column.length; row++) {
      if (keys[column[row]] >= 0) continue;
      keys[column[row]] = 0;
      unknown.push(column[row]);
    }
    const found = keysOf(
      this.db,
      dictionary,
      unknown.map((index) => texts[index] as string),
    );
    for (const [at, index] of unknown.entries()) keys[index] = found[at];
    for (let row = 0; row < column.length; row++) column[row] = keys[column[row]];
  }

  private readTickets({ tickets, user, registered }: ScanResult['requests'], { texts, keys, users }: TextList): void {
    const named = new Map<number, string>();
    for (let row = 0; row < tickets.length; row++) {
      const index = tickets[row];
      if (keys[index] >= 0) continue;
      const holder = this.tickets.holder(unpackTickets(texts[index] as string));
      keys[index] = 0;
      texts[index] = 0;
      users.set(index, holder.user);
      if (holder.registeredId !== null) named.set(index, holder.registeredId);
    }
    const found = keysOf(this.db, 'Term', [...named.values()]);
    for (const [at, index] of [...named.keys()].entries()) keys[index] = found[at];
    for (let row = 0; row < tickets.length; row++) {
      if (tickets[row] === 0) continue;
      user[row] = users.get(tickets[row]) as number;
      registered[row] = keys[tickets[row]];
    }
  }
}
