import type { Hit } from '../logs/hit.ts';
import { FIRST_BYTES, MAX_POSITION, mix, scattered } from '../logs/words.ts';
import { grown } from '../warehouse/columns.ts';

/** Capacities: for fields whose values recur within a visit, for those that recur often, and for those that recur at all. */
export const RECENT = 1 << 11;
export const COMMON = 1 << 15;
export const LASTING = 1 << 17;

/** Keys are read this many bytes at a time. The last step reaches back from the end, so none is a part of one. */
const STEP = 16;
const FRONT_BITS = 8;
const FRONT_SLOTS = 1 << FRONT_BITS;
/** A cache of long values counts as full at this many cells for each value that it may hold. */
const CELLS_PER_VALUE = 24;
// Random, so that a log cannot be written to collide.
const SEED = (Math.random() * 2 ** 30) | 0;
/** A value shorter than a step is filled up to one here. */
const PADDED = new DataView(new ArrayBuffer(STEP));

/** Remembers what was made of each distinct run of bytes, so that a string is built only for one not seen before. */
export class ByteCache<Value> {
  private readonly make: (hit: Hit, start: number, end: number) => Value;
  private readonly capacity: number;
  /** The first is a filler, which keeps the list of one kind whatever it comes to hold. */
  private readonly values = [undefined as Value];
  /** Pairs of a hash and the place of its record; 0 for a free slot. */
  private slots = new Int32Array(8192);
  /** Records: the length, the value's index, and then the key, as doubles, which compare eight bytes at once. */
  private cells = new Float64Array(2048).fill(-1, 0, 1);
  private used = 1;
  /** How often a value was found in its record. */
  private finds = 0;
  /** The searches to go without, after filling up with values that hardly ever came back. */
  private rest = 0;
  /** Short values, such as an address, a method or a dash, are most of the look-ups. Their four words are the key. */
  private readonly shortKeys = new Int32Array(FRONT_SLOTS * 4).fill(-1);
  private readonly shortValues: Value[] = Array.from({ length: FRONT_SLOTS });
  /** The record last found under each hint. */
  private readonly hinted = new Int32Array(FRONT_SLOTS);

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
    if (this.cells[record] !== length || !holds(this.cells, record, hit.view, start, end))
      return this.find(hit, start, length, front);
    this.finds = (this.finds + 1) & MAX_POSITION;
    return this.values[this.cells[record + 1] | 0];
  }

  private getShort(hit: Hit, start: number, length: number): Value {
    const { view } = hit;
    const a = view.getInt32(start, true) & FIRST_BYTES[length + 12];
    const b = view.getInt32(start + 4, true) & FIRST_BYTES[length + 8];
    const c = view.getInt32(start + 8, true) & FIRST_BYTES[length + 4];
    const d = (view.getInt32(start + 12, true) & FIRST_BYTES[length]) | (length << 24);
    const front = mix(mix(mix(a, 0), c), mix(mix(b, 0), d)) & (FRONT_SLOTS - 1);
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
    if (this.rest > 0) {
      this.rest--;
      return this.make(hit, valueStart, valueStart + length);
    }
    const isShort = length < STEP;
    const view = isShort ? PADDED : hit.view;
    const start = isShort ? 0 : valueStart;
    const end = isShort ? STEP : valueStart + length;
    const hash = hashOf(view, start, end);
    const { slots, cells } = this;
    const mask = slots.length - 2;
    for (let slot = (hash << 1) & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const record = slots[slot + 1];
      if (slots[slot] !== hash || cells[record] !== length || !holds(cells, record, view, start, end)) continue;
      if (!isShort) this.hinted[front] = record;
      this.finds = (this.finds + 1) & MAX_POSITION;
      return this.values[cells[record + 1] | 0];
    }
    // The key comes first, as making the value can use another cache, and so PADDED.
    const record = this.addKey(view, start, end, length);
    const value = this.make(hit, valueStart, valueStart + length);
    if (record !== 0) this.addValue(value, hash, record);
    if (!isShort) this.hinted[front] = record;
    return value;
  }

  private addValue(value: Value, hash: number, record: number): void {
    place(this.slots, hash, record);
    if (this.values.push(value) * 4 > this.slots.length) this.growSlots();
  }

  /** Gives its record, or 0 for the odd key that doubles cannot stand for: zero has two spellings, and NaN equals nothing. */
  private addKey(view: DataView, start: number, end: number, length: number): number {
    const count = this.values.length;
    if (count >= this.capacity || this.used > this.capacity * CELLS_PER_VALUE) {
      // Keeping such values only burdens the processor's cache and the garbage collector.
      if (this.finds * 64 < count) this.rest = count * 4;
      this.clear();
    }
    const record = this.used;
    const needed = record + 2 + ((end - start + STEP - 1) >> 4) * 2;
    if (needed > this.cells.length) this.cells = grown(this.cells, needed * 4);
    const { cells } = this;
    cells[record] = length;
    cells[record + 1] = this.values.length;
    for (let cell = record + 2, next = start; cell < needed; cell += 2, next += STEP) {
      const at = Math.min(next, end - STEP);
      const first = (cells[cell] = view.getFloat64(at, true));
      const second = (cells[cell + 1] = view.getFloat64(at + 8, true));
      if (!first || !second) return 0;
    }
    this.used = needed;
    return record;
  }

  private clear(): void {
    this.slots.fill(0);
    this.finds = 0;
    this.hinted.fill(0);
    this.values.length = 1;
    this.used = 1;
  }

  private growSlots(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 4));
    for (let from = 0; from < old.length; from += 2) if (old[from + 1] !== 0) place(slots, old[from], old[from + 1]);
  }
}

const place = (slots: Int32Array, hash: number, record: number): void => {
  const mask = slots.length - 2;
  let slot = (hash << 1) & mask;
  while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
  slots[slot] = hash;
  slots[slot + 1] = record;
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

/** Whether the record, which is of this length, has these bytes as its key. */
const holds = (cells: Float64Array, record: number, view: DataView, start: number, end: number): boolean => {
  const last = (end - STEP) & MAX_POSITION;
  let cell = (record + 2) & MAX_POSITION;
  for (let at = start & MAX_POSITION; at < last; at = (at + STEP) & MAX_POSITION, cell = (cell + 2) & MAX_POSITION) {
    if (view.getFloat64(at, true) !== cells[cell] || view.getFloat64(at + 8, true) !== cells[cell + 1]) return false;
  }
  return view.getFloat64(last, true) === cells[cell] && view.getFloat64(last + 8, true) === cells[cell + 1];
};
