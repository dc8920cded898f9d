// Requests for SQL. Inserting a row costs SQLite more than reading a line costs, so a table row holds many requests:
// a JSON list with one text for each. That is its numbers as digits of a fixed width, then its client and its query.
import type { Db } from '../database.ts';
import type { Column } from './columns.ts';
import { SEPARATOR } from './packEndings.ts';
import { PACK_ROWS, packText } from './packText.ts';
import { statement } from './statements.ts';

/** A pack stores each as the excess over its least, in as many digits as the greatest needs. */
export const PACKED_NUMBERS = [
  'time',
  'application',
  'method',
  'path',
  'status',
  'sent',
  'agent',
  'referrer',
  'user',
  'flags',
] as const;

/** `ending` is where a request's part of the endings ends. `sent` is -1 where the log lacks it. */
export type PackedRequests = Record<(typeof PACKED_NUMBERS)[number], Column> & { ending: Uint32Array };

const INSERT = `INSERT INTO RequestPack VALUES (?, ?, ${'?, ?, ?, '.repeat(PACKED_NUMBERS.length)}?, CAST(? AS TEXT))`;

/** Gives the first request's ID. The others' follow it. */
export function addToPacks(db: Db, requests: PackedRequests, endings: Uint8Array): number {
  const next = 'SELECT FirstID + Count FROM RequestPack ORDER BY FirstID DESC LIMIT 1';
  const firstId = statement<number>(db, next).pluck().get() ?? 1;
  const bounds = new Uint32Array(requests.ending.length + 1);
  bounds.set(requests.ending, 1);
  for (let from = 0; from < requests.time.length; from += PACK_ROWS) {
    const to = Math.min(from + PACK_ROWS, requests.time.length);
    const columns = PACKED_NUMBERS.map((name) => requests[name].subarray(from, to));
    const { text, digits } = packText(columns, endings, bounds.subarray(from, to + 1));
    const layout: number[] = [];
    let at = 1;
    for (const { least, width } of digits) {
      layout.push(least, at, width);
      at += width;
    }
    statement(db, INSERT).run(firstId + from, to - from, ...layout, at, text);
  }
  return firstId;
}

interface Pack {
  firstId: number;
  /** Where the client starts in a request's text, from 1. */
  clientAt: number;
  /** Null for a request that was deleted. */
  rows: (string | null)[];
}

/** Gives the pack that holds an ID. It is quick while the IDs come in order. */
function packFinder(db: Db): (id: number) => Pack {
  const select = statement<Omit<Pack, 'rows'> & { json: string }>(
    db,
    `SELECT FirstID AS firstId, ClientAt AS clientAt, Rows AS json FROM RequestPack
     WHERE FirstID <= ? ORDER BY FirstID DESC LIMIT 1`,
  );
  let pack: Pack = { firstId: 0, clientAt: 1, rows: [] };
  return (id) => {
    if (id >= pack.firstId && id < pack.firstId + pack.rows.length) return pack;
    const { json, ...place } = select.get(id)!;
    return (pack = { ...place, rows: JSON.parse(json) });
  };
}

/** The client of each request. It is empty where it was not logged. */
export function clientsOf(db: Db, requestIds: Uint32Array): string[] {
  const packOf = packFinder(db);
  return Array.from(requestIds, (id) => {
    const { firstId, clientAt, rows } = packOf(id);
    const text = rows[id - firstId]!;
    return text.slice(clientAt - 1, text.indexOf(String.fromCharCode(SEPARATOR)));
  });
}

export function removeFromPacks(db: Db, requestIds: Uint32Array): void {
  const packOf = packFinder(db);
  const changed = new Set<Pack>();
  for (const id of requestIds.toSorted()) {
    const pack = packOf(id);
    pack.rows[id - pack.firstId] = null;
    changed.add(pack);
  }
  for (const { firstId, rows } of changed) {
    if (rows.every((row) => row === null)) statement(db, 'DELETE FROM RequestPack WHERE FirstID = ?').run(firstId);
    else statement(db, 'UPDATE RequestPack SET Rows = ? WHERE FirstID = ?').run(JSON.stringify(rows), firstId);
  }
}
