import type { Hit } from '../logs/hit.ts';
import { FIRST_BYTES, mix } from '../logs/words.ts';
import { grown } from '../warehouse/columns.ts';

/** Capacities: for fields whose values recur within a visit, and for those that recur all day. */
export const RECENT = 1 << 14;
export const LASTING = 1 << 17;

const SHORT_BITS = 6;
const SHORT_SLOTS = 1 << SHORT_BITS;
/** A cache of long values counts as full at this many cells for each value that it may hold. */
const CELLS_PER_VALUE = 24;
// Random, so that a log cannot be written to collide.
const SEED = (Math.random() * 2 ** 32) | 0;

/** Remembers what was made of each distinct run of bytes, so that a string is built only for one not seen before. */
export class ByteCache<Value> {
  private readonly make: (bytes: Buffer, start: number, end: number) => Value;
  private readonly capacity: number;
  private readonly values: Value[] = [];
  /** Pairs of a hash and the place of its record; 0 for a free slot. */
  private slots = new Int32Array(512);
  /** Records: the length and the value's index as two words, then the bytes, eight to a cell. */
  private cells = new Float64Array(2048);
  private words = new Int32Array(this.cells.buffer);
  private used = 1;
  /** Values of up to seven bytes, such as a method or a dash, are most of the look-ups. Their two words are the key. */
  private readonly shortKeys = new Int32Array(SHORT_SLOTS * 2).fill(-1);
  private readonly shortValues: Value[] = Array.from({ length: SHORT_SLOTS });

  /** It starts afresh on holding `capacity` values. One that is small stays in the processor's cache. */
  constructor(capacity: number, make: (bytes: Buffer, start: number, end: number) => Value) {
    this.capacity = capacity;
    this.make = make;
  }

  of(hit: Hit, field: number): Value {
    return hit.has(field) ? this.get(hit, hit.starts[field], hit.ends[field]) : this.get(hit, 0, 0);
  }

  get(hit: Hit, start: number, end: number): Value {
    const length = end - start;
    if (length >= 8) return this.find(hit, start, end);
    const low = hit.view.getInt32(start, true) & FIRST_BYTES[length + 12];
    const high = (hit.view.getInt32(start + 4, true) & FIRST_BYTES[length + 8]) | (length << 24);
    const slot = Math.imul(low ^ high, 0x2c1b3c6d) >>> (32 - SHORT_BITS);
    const { shortKeys, shortValues } = this;
    if (shortKeys[slot * 2] !== low || shortKeys[slot * 2 + 1] !== high) {
      shortValues[slot] = this.find(hit, start, end);
      shortKeys[slot * 2] = low;
      shortKeys[slot * 2 + 1] = high;
    }
    return shortValues[slot];
  }

  private find(hit: Hit, start: number, end: number): Value {
    const { view } = hit;
    const length = end - start;
    const wholeEnd = end - (length & 7);
    const tail = view.getInt32(wholeEnd, true) & FIRST_BYTES[(length & 7) + 12];
    const lastTail = view.getInt32(wholeEnd + 4, true) & FIRST_BYTES[(length & 7) + 8];
    let even = SEED ^ length;
    let odd = SEED;
    for (let at = start; at < wholeEnd; at += 8) {
      even = mix(even, view.getInt32(at, true));
      odd = mix(odd, view.getInt32(at + 4, true));
    }
    const hash = mix(mix(mix(even, tail), mix(odd, lastTail)), 0) >> 1;

    const { slots, cells, words } = this;
    const mask = slots.length - 2;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const record = slots[slot + 1];
      if (slots[slot] !== hash || words[record * 2] !== length) continue;
      let cell = record + 1;
      let at = start;
      // A double compares eight bytes at once. Zeros and NaNs, which break that, fall to the comparison by words.
      for (; at < wholeEnd; at += 8, cell++) {
        const value = view.getFloat64(at, true);
        if (value === cells[cell] && value !== 0) continue;
        if (view.getInt32(at, true) !== words[cell * 2] || view.getInt32(at + 4, true) !== words[cell * 2 + 1]) break;
      }
      if (at === wholeEnd && words[cell * 2] === tail && words[cell * 2 + 1] === lastTail)
        return this.values[words[record * 2 + 1]];
    }
    return this.add(hit, start, end, slot, hash);
  }

  private add(hit: Hit, start: number, end: number, slot: number, hash: number): Value {
    if (this.values.length >= this.capacity || this.used > this.capacity * CELLS_PER_VALUE) {
      this.slots.fill(0);
      this.cells.fill(0);
      this.values.length = 0;
      this.used = 1;
      return this.find(hit, start, end);
    }
    const value = this.make(hit.bytes, start, end);
    const needed = this.used + ((end - start) >> 3) + 2;
    if (needed > this.cells.length) {
      this.cells = grown(this.cells, needed * 2);
      this.words = new Int32Array(this.cells.buffer);
    }
    const { words } = this;
    this.slots[slot] = hash;
    this.slots[slot + 1] = this.used;
    let word = this.used * 2;
    words[word++] = end - start;
    words[word++] = this.values.length;
    for (let at = start; at < end; at += 4)
      words[word++] = hit.view.getInt32(at, true) & FIRST_BYTES[Math.min(end - at, 4) + 12];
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
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
