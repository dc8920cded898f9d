import { scattered } from '../logs/words.ts';
import { grown } from './columns.ts';

/** Numbers distinct whole numbers of up to 53 bits from 0, several times faster and smaller than a Map. */
export class KeyTable {
  size = 0;
  /** By index. */
  keys: Float64Array;
  /** An index plus one; 0 for a free slot. */
  private slots: Int32Array;

  constructor(expected = 500) {
    this.keys = new Float64Array(2 ** (32 - Math.clz32(expected)));
    this.slots = new Int32Array(this.keys.length * 2);
  }

  /** The key's index, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key)] - 1;
  }

  /** The key's index, which is `size` before the call if it is new. */
  add(key: number): number {
    const slot = this.slotOf(key);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    this.keys[this.size] = key;
    this.slots[slot] = ++this.size;
    if (this.size === this.keys.length) this.grow();
    return this.size - 1;
  }

  private slotOf(key: number): number {
    const { slots, keys } = this;
    const mask = slots.length - 1;
    const mixed = scattered((key | 0) ^ scattered((key / 2 ** 32) | 0));
    let slot = (mixed ^ (mixed >>> 15)) & mask;
    while (slots[slot] !== 0 && keys[slots[slot] - 1] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    this.keys = grown(this.keys, this.keys.length * 4);
    this.slots = new Int32Array(this.keys.length * 2);
    for (let index = 0; index < this.size; index++) this.slots[this.slotOf(this.keys[index])] = index + 1;
  }
}

/** The distinct keys of all the lists together. */
export function countKeys(lists: readonly Float64Array[]): number {
  const table = new KeyTable(lists.reduce((sum, { length }) => sum + length, 0) * 0.7);
  for (const keys of lists) for (let at = 0; at < keys.length; at++) table.add(keys[at]);
  return table.size;
}
