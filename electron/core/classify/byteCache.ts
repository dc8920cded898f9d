import type { Hit } from '../logs/hit.ts';
import { FIRST_BYTES, MAX_POSITION, mix, scattered } from '../logs/words.ts';
import { grown } from '../warehouse/columns.ts';
import { cellsFor, holds, keep, STEP } from './byteKeys.ts';

/** Capacities: for fields whose values recur within a visit, for those that recur often, and for those that recur at all. */
export const RECENT = 1 << 11;
export const COMMON = 1 << 15;
export const LASTING = 1 << 17;

/** Where in its record a key starts. */
const KEY = 1;
const FRONT_BITS = 10;
const FRONT_SLOTS = 1 << FRONT_BITS;
/** A cache of long values counts as full at this many cells for each value that it may hold. */
const CELLS_PER_VALUE = 24;
const REST_PER_VALUE = { first: 4, most: 32 };
// Random, so that a log cannot be written to collide.
const SEED = (Math.random() * 2 ** 30) | 0;
/** A value shorter than a step is filled up to one here. */
const PADDED = new DataView(new ArrayBuffer(STEP));

/** Remembers what was made of each distinct run of bytes, so that a string is built only for one not seen before. */
export class ByteCache<Value> {
  private readonly make: (hit: Hit, start: number, end: number) => Value;
  private readonly capacity: number;
  /** Pairs of a hash and the place of its record; 0 for a free slot. */
  private slots = new Int32Array(32);
  /** By slot, so that the processor fetches a value while it waits for the key. */
  private values = emptyList<Value>(16);
  private count = 0;
  /** Records: the length, and then the key. */
  private cells = Float64Array.of(-1);
  private used = 1;
  /** How often a value was found in its record. */
  private finds = 0;
  /** The searches to go without, after filling up with values that seldom came back. */
  private rest = 0;
  /** The next rest, for each value held. It doubles while the values go on not coming back. */
  private restPerValue = REST_PER_VALUE.first;
  /** The count of values at which `makeRoom` is due. */
  private limit = 0;
  /** Short values, such as an address, a method or a dash, are most of the look-ups. Their four words are the key. */
  private readonly shortKeys = new Int32Array(FRONT_SLOTS * 4).fill(-1);
  private readonly shortValues = emptyList<Value>(FRONT_SLOTS);
  /** The record last found under each hint. */
  private readonly hinted = new Int32Array(FRONT_SLOTS);
  private readonly hintedValues = emptyList<Value>(FRONT_SLOTS);

  /** It starts afresh on holding `capacity` values. One that is small stays in the processor's cache. */
  constructor(capacity: number, make: (hit: Hit, start: number, end: number) => Value) {
    this.capacity = capacity;
    this.make = make;
  }

  of(hit: Hit, field: number, hint = 0): Value {
    return this.get(hit, hit.start(field), hit.end(field), hint);
  }

  /** A long value is found soonest if it was the last of its length to come with this hint. */
  get(hit: Hit, start: number, end: number, hint = 0): Value {
    const length = end - start;
    if (length < STEP) return this.getShort(hit, start & MAX_POSITION, Math.max(length, 0));
    const front = scattered(hint ^ length) >>> (32 - FRONT_BITS);
    const record = this.hinted[front];
    if (this.cells[record] !== length || !holds(this.cells, record + KEY, hit.view, start, end))
      return this.find(hit, start, length, front);
    this.finds = (this.finds + 1) & MAX_POSITION;
    return this.hintedValues[front];
  }

  private getShort(hit: Hit, start: number, length: number): Value {
    const { view } = hit;
    const a = view.getInt32(start, true) & FIRST_BYTES[length + 12];
    const b = view.getInt32(start + 4, true) & FIRST_BYTES[length + 8];
    const c = view.getInt32(start + 8, true) & FIRST_BYTES[length + 4];
    const d = (view.getInt32(start + 12, true) & FIRST_BYTES[length]) | (length << 24);
    const front = scattered(scattered(scattered(scattered(d) ^ c) ^ b) ^ a) >>> (32 - FRONT_BITS);
    const { shortKeys } = this;
    const at = front * 4;
    if (((shortKeys[at] ^ a) | (shortKeys[at + 1] ^ b) | (shortKeys[at + 2] ^ c) | (shortKeys[at + 3] ^ d)) !== 0) {
      // Marked, because zeros cannot be a key.
      PADDED.setInt32(0, a, true);
      PADDED.setInt32(4, b ^ 0x80, true);
      PADDED.setInt32(8, c ^ 0x80, true);
      PADDED.setInt32(12, d, true);
      this.shortValues[front] = this.find(hit, start, length, front);
      shortKeys[at] = a;
      shortKeys[at + 1] = b;
      shortKeys[at + 2] = c;
      shortKeys[at + 3] = d;
    }
    return this.shortValues[front];
  }

  private find(hit: Hit, valueStart: number, length: number, front: number): Value {
    this.rest = Math.max(this.rest - 1, 0);
    if (this.rest > 0) return this.make(hit, valueStart, valueStart + length);
    const isShort = length < STEP;
    const view = isShort ? PADDED : hit.view;
    const start = isShort ? 0 : valueStart;
    const end = isShort ? STEP : valueStart + length;
    const hash = hashOf(view, start, end);
    const { slots, cells } = this;
    const mask = slots.length - 2;
    for (let slot = (hash << 1) & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const record = slots[slot + 1];
      if (slots[slot] !== hash || cells[record] !== length || !holds(cells, record + KEY, view, start, end)) continue;
      const found = this.values[slot >> 1];
      if (!isShort) this.hint(front, record, found);
      this.finds = (this.finds + 1) & MAX_POSITION;
      return found;
    }
    // The key comes first, as making the value can use another cache, and so PADDED.
    const record = this.addKey(view, start, end, length);
    const value = this.make(hit, valueStart, valueStart + length);
    if (record !== 0) {
      this.values[place(this.slots, hash, record)] = value;
      this.count++;
    }
    if (!isShort) this.hint(front, record, value);
    return value;
  }

  private hint(front: number, record: number, value: Value): void {
    this.hinted[front] = record;
    this.hintedValues[front] = value;
  }

  /** Gives its record, or 0 if it cannot be kept. */
  private addKey(view: DataView, start: number, end: number, length: number): number {
    const size = KEY + cellsFor(end - start);
    if (this.count >= this.limit || this.used + size > this.cells.length) this.makeRoom(size);
    const { cells, used: record } = this;
    if (!keep(cells, record + KEY, view, start, end)) return 0;
    cells[record] = length;
    this.used = record + size;
    return record;
  }

  /** The tables start so small that this runs before V8 compiles its callers, which then never meet a new branch. */
  private makeRoom(size: number): void {
    const { count } = this;
    const isFull = count >= this.capacity || this.used > this.capacity * CELLS_PER_VALUE;
    // Keeping such values only burdens the processor's cache and the garbage collector.
    const isUseless = (isFull || count >= COMMON) && this.finds * 8 < count;
    this.rest = isUseless ? count * this.restPerValue : 0;
    if (isFull || isUseless) this.clear();
    else if (count * 4 >= this.slots.length) this.growSlots();
    if (this.used + size > this.cells.length) this.cells = grown(this.cells, (this.used + size) * 4);
    this.limit = Math.min(this.capacity, this.slots.length / 4);
  }

  private clear(): void {
    const { first, most } = REST_PER_VALUE;
    this.restPerValue = this.rest > 0 ? Math.min(this.restPerValue * 2, most) : first;
    this.slots.fill(0);
    this.finds = 0;
    this.hinted.fill(0);
    this.values.fill(undefined as Value);
    this.count = 0;
    this.used = 1;
  }

  private growSlots(): void {
    const { slots: old, values: oldValues } = this;
    const slots = (this.slots = new Int32Array(old.length * 4));
    const values = (this.values = emptyList<Value>(oldValues.length * 4));
    for (let from = 0; from < old.length; from += 2)
      if (old[from + 1] !== 0) values[place(slots, old[from], old[from + 1])] = oldValues[from >> 1];
  }
}

/** Filled, which keeps it of one kind whatever it comes to hold. */
function emptyList<Value>(length: number): Value[] {
  return Array<Value>(length).fill(undefined as Value);
}

/** Gives the index of the slot. */
const place = (slots: Int32Array, hash: number, record: number): number => {
  const mask = slots.length - 2;
  let slot = (hash << 1) & mask;
  while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
  slots[slot] = hash;
  slots[slot + 1] = record;
  return slot >> 1;
};

const hashOf = (view: DataView, start: number, end: number): number => {
  const last = (end - STEP) & MAX_POSITION;
  let even = SEED;
  let odd = SEED;
  for (let next = start & MAX_POSITION; next < end; next = (next + STEP) & MAX_POSITION) {
    const at = Math.min(next, last);
    even = mix(mix(even, view.getInt32(at, true)), view.getInt32(at + 8, true));
    odd = mix(mix(odd, view.getInt32(at + 4, true)), view.getInt32(at + 12, true));
  }
  return mix(mix(mix(even, 0), odd), 0) >> 1;
};
