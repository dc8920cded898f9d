import type { Db } from '../database.ts';
import { mix } from '../logs/words.ts';
import { prefetchAt } from '../prefetch.ts';
import { loadText, textWords } from '../textWords.ts';
import { grown } from './columns.ts';
import { statement } from './statements.ts';

/** Tables that give each distinct text an integer key. Term holds registered user IDs and query parameters. */
export type DictionaryName = 'Path' | 'Agent' | 'Referrer' | 'Method' | 'Term' | 'ApplicationSet';

const MAX_UNSAVED = 500;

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
  /** The texts of the newest keys. */
  private readonly unsaved: string[] = [];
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

  /** Adds the texts that are new. They are in the table after the next `save`. */
  keysOf(texts: readonly string[]): Uint32Array {
    this.makeRoom(texts.length);
    const hashes = this.hashesOf(texts);
    const candidates = this.storedKeysWith(hashes);
    const stored = textsOf(this.db, this.name, candidates);
    const known = new Map(candidates.map((key, index) => [key, stored[index]]));
    const keys = new Uint32Array(texts.length);
    for (let index = 0; index < texts.length; index++) keys[index] = this.keyOf(texts[index], hashes[index], known);
    if (this.unsaved.length >= MAX_UNSAVED) this.save();
    return keys;
  }

  save(): void {
    const { db, name, unsaved, firstUnsaved, nextKey } = this;
    if (unsaved.length === 0) return;
    // The other keys follow by themselves, which is quicker.
    const insert = `INSERT OR FAIL INTO ${name} SELECT iif(key = 0, ?, NULL), value FROM json_each(?)`;
    statement(db, insert).run(BigInt(firstUnsaved), JSON.stringify(unsaved));
    statement(db, 'INSERT INTO TextHash VALUES (?, ?)').run(name, this.hashes.subarray(firstUnsaved, nextKey));
    unsaved.length = 0;
  }

  private get firstUnsaved(): number {
    return this.nextKey - this.unsaved.length;
  }

  private hashesOf(texts: readonly string[]): Int32Array {
    const hashes = new Int32Array(texts.length);
    for (let index = 0; index < texts.length; index++) hashes[index] = this.hashOf(texts[index]);
    return hashes;
  }

  private storedKeysWith(hashes: Int32Array): number[] {
    const { slots } = this;
    const keys = new Set<number>();
    prefetchAt(this.hashes, prefetchAt(slots, hashes));
    for (let index = 0; index < hashes.length; index++) {
      const hash = hashes[index];
      for (let slot = this.seek(hash, hash); slots[slot] !== 0; slot = this.seek(hash, slot + 1))
        if (slots[slot] < this.firstUnsaved) keys.add(slots[slot]);
    }
    return [...keys];
  }

  private keyOf(text: string, hash: number, known: Map<number, string | null>): number {
    const { slots, unsaved, firstUnsaved } = this;
    let slot = this.seek(hash, hash);
    for (; slots[slot] !== 0; slot = this.seek(hash, slot + 1)) {
      const key = slots[slot];
      if ((key < firstUnsaved ? known.get(key) : unsaved[key - firstUnsaved]) === text) return key;
    }
    unsaved.push(text);
    this.hashes[this.nextKey] = hash;
    return (slots[slot] = this.nextKey++);
  }

  private hashOf(text: string): number {
    const length = loadText(text);
    const words = textWords;
    let hash = this.seed ^ length;
    for (let at = 0; at * 4 < length; at++) hash = mix(mix(hash, words[at]), 0);
    return mix(hash, this.seed) >> 1;
  }

  /** The first slot from this one on that is free, or whose key has this hash. */
  private seek(hash: number, from: number): number {
    const { slots, hashes } = this;
    const mask = slots.length - 1;
    let slot = from & mask;
    while (slots[slot] !== 0 && hashes[slots[slot]] !== hash) slot = (slot + 1) & mask;
    return slot;
  }

  private makeRoom(count: number): void {
    const needed = this.nextKey + count;
    if (needed * 2 <= this.slots.length) return;
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(needed * 3)));
    this.hashes = grown(this.hashes, this.slots.length / 2);
    const { slots, hashes } = this;
    for (let key = 1; key < this.nextKey; key++) {
      let slot = hashes[key] & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = key;
    }
  }
}
