import type { Db } from '../database.ts';
import { mix } from '../logs/words.ts';
import { grown } from './columns.ts';
import { statement } from './statements.ts';

/** Tables that give each distinct text an integer key. Term holds registered user IDs and query parameters. */
export type DictionaryName = 'Path' | 'Agent' | 'Referrer' | 'Method' | 'Term' | 'ApplicationSet';

export function textOf(db: Db, dictionary: DictionaryName, key: number): string | null {
  return statement<string>(db, `SELECT Value FROM ${dictionary} WHERE ID = ?`).pluck().get(key) ?? null;
}

/** Null for a key that has no text. */
export function textsOf(db: Db, dictionary: DictionaryName, keys: readonly number[]): (string | null)[] {
  const select = `SELECT json_group_array((SELECT Value FROM ${dictionary} WHERE ID = list.value)) FROM json_each(?) list`;
  return keys.length === 0 ? [] : JSON.parse(statement<string>(db, select).pluck().get(JSON.stringify(keys)) as string);
}

/**
 * Gives texts their keys, for the length of one task. It finds them by a list of hashes that only ever grows at its
 * end. An index on the texts would have most of its pages rewritten by every commit.
 */
export class Dictionary {
  private readonly db: Db;
  private readonly name: DictionaryName;
  private readonly seed: number;
  /** By key, which counts from 1. */
  private hashes: Int32Array;
  private nextKey: number;
  /** Keys; 0 for a free slot. */
  private slots = new Int32Array(0);

  constructor(db: Db, name: DictionaryName) {
    this.db = db;
    this.name = name;
    this.seed = statement<number>(db, 'SELECT Seed FROM TextHashSeed').pluck().get() as number;
    const parts = statement<Buffer>(db, 'SELECT Hashes FROM TextHash WHERE Dictionary = ? ORDER BY rowid')
      .pluck()
      .all(name);
    this.nextKey = 1 + parts.reduce((count, part) => count + part.length / 4, 0);
    this.hashes = new Int32Array(this.nextKey);
    const bytes = new Uint8Array(this.hashes.buffer);
    parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 4);
  }

  /** Adds the texts that are new. */
  keysOf(texts: readonly string[]): number[] {
    this.makeRoom(texts.length);
    const hashes = new Int32Array(texts.length);
    const candidates: number[] = [];
    for (let index = 0; index < texts.length; index++)
      this.probe((hashes[index] = this.hashOf(texts[index])), candidates);
    const stored = textsOf(this.db, this.name, candidates);
    const known = new Map(candidates.map((key, index) => [key, stored[index]]));

    const firstNew = this.nextKey;
    const added: string[] = [];
    const keys = texts.map((text, index) => {
      const alike: number[] = [];
      const slot = this.probe(hashes[index], alike);
      for (const key of alike) if ((key < firstNew ? known.get(key) : added[key - firstNew]) === text) return key;
      added.push(text);
      this.hashes[this.nextKey] = hashes[index];
      return (this.slots[slot] = this.nextKey++);
    });
    if (added.length > 0) {
      const insert = `INSERT OR FAIL INTO ${this.name} SELECT ? + key, value FROM json_each(?)`;
      statement(this.db, insert).run(BigInt(firstNew), JSON.stringify(added));
      statement(this.db, 'INSERT INTO TextHash VALUES (?, ?)').run(
        this.name,
        this.hashes.subarray(firstNew, this.nextKey),
      );
    }
    return keys;
  }

  private hashOf(text: string): number {
    let even = this.seed;
    let odd = text.length;
    let at = 0;
    for (; at + 1 < text.length; at += 2) {
      even = mix(even, text.charCodeAt(at));
      odd = mix(odd, text.charCodeAt(at + 1));
    }
    return mix(mix(mix(even, at < text.length ? text.charCodeAt(at) : 0), odd), this.seed);
  }

  /** Collects the keys that have this hash, and gives the free slot after them. */
  private probe(hash: number, keys: number[]): number {
    const { slots, hashes } = this;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) if (hashes[slots[slot]] === hash) keys.push(slots[slot]);
    return slot;
  }

  private makeRoom(count: number): void {
    const needed = this.nextKey + count;
    if (needed * 2 <= this.slots.length) return;
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(needed * 3)));
    this.hashes = grown(this.hashes, this.slots.length / 2);
    const ignored: number[] = [];
    for (let key = 1; key < this.nextKey; key++) this.slots[this.probe(this.hashes[key], ignored)] = key;
  }
}
