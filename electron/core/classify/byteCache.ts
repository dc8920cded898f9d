import type { Hit } from '../logs/hit.ts';
import { grown } from '../warehouse/columns.ts';

const HEADER_WORDS = 2;
// Random, so that a log cannot be written to collide.
const SEED = (Math.random() * 2 ** 32) | 0;

/** Remembers what was made of each distinct run of bytes, so that a string is built only for one not seen before. */
export class ByteCache<Value> {
  private readonly make: (bytes: Buffer, start: number, end: number) => Value;
  private readonly values: Value[] = [];
  /** Pairs of a hash and the place of its record; 0 for a free slot. */
  private slots = new Int32Array(512);
  /** Records: the length, the value's index, and the bytes as words. */
  private records = new Int32Array(4096);
  private used = 1;

  constructor(make: (bytes: Buffer, start: number, end: number) => Value) {
    this.make = make;
  }

  /** Roughly the bytes held, the values included. */
  get weight(): number {
    return this.used * 8 + this.values.length * 128;
  }

  of(hit: Hit, field: number): Value {
    return hit.has(field) ? this.get(hit, hit.starts[field], hit.ends[field]) : this.get(hit, 0, 0);
  }

  get(hit: Hit, start: number, end: number): Value {
    const { view } = hit;
    const length = end - start;
    const wholeEnd = end - (length & 3);
    const tail = view.getInt32(wholeEnd, true) & ~(-1 << ((length & 3) << 3));
    let hash = SEED ^ length;
    let other = tail;
    let at = start;
    // Two lanes, as each multiplication waits for the one before it.
    for (; at + 8 <= wholeEnd; at += 8) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(at, true), 0x2c1b3c6d);
      other = Math.imul(other ^ (other >>> 15) ^ view.getInt32(at + 4, true), 0x297a2d39);
    }
    if (at < wholeEnd) hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(at, true), 0x2c1b3c6d);
    hash = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(other ^ (other >>> 15), 0x297a2d39), 0x2c1b3c6d);
    hash ^= hash >>> 15;

    const { slots, records } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const record = slots[slot + 1];
      if (slots[slot] !== hash || records[record] !== length) continue;
      let word = record + HEADER_WORDS;
      for (at = start; at < wholeEnd && records[word] === view.getInt32(at, true); at += 4) word++;
      if (at === wholeEnd && records[word] === tail) return this.values[records[record + 1]];
    }
    return this.add(hit, start, end, tail, slot, hash);
  }

  private add(hit: Hit, start: number, end: number, tail: number, slot: number, hash: number): Value {
    const value = this.make(hit.bytes, start, end);
    const needed = this.used + HEADER_WORDS + ((end - start) >> 2) + 1;
    if (needed > this.records.length) this.records = grown(this.records, needed * 2);
    const { records } = this;
    this.slots[slot] = hash;
    this.slots[slot + 1] = this.used;
    let word = this.used;
    records[word++] = end - start;
    records[word++] = this.values.length;
    for (let at = start; at + 4 <= end; at += 4) records[word++] = hit.view.getInt32(at, true);
    records[word] = tail;
    this.used = needed;
    if (this.values.push(value) * 4 > this.slots.length) this.growSlots();
    return value;
  }

  private growSlots(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
