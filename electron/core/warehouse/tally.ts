import { MAX_POSITION, scattered } from '../logs/words.ts';
import { grown } from './columns.ts';

/** A row's words: its five keys, its hits, and then its two sums as doubles. */
const HITS = 5;
const WORDS = 10;
const SUMS = 3;

/** Counts hits and sums their bytes by keys of five integers. A row lies together, as each hit needs all of it. */
export class Tally {
  count = 0;
  private capacity = 4;
  private words = new Int32Array(this.capacity * WORDS);
  private sums = new Float64Array(this.words.buffer);
  /** A row plus one; 0 for a free slot. */
  private slots = new Int32Array(this.capacity * 4);

  /** Gives the key's row. */
  add(a: number, b: number, c: number, d: number, e: number, sent: number, received: number): number {
    if (this.count === this.capacity) this.grow();
    const { words, slots } = this;
    const mask = slots.length - 1;
    let slot = hashOf(a, b, c, d, e) >>> Math.clz32(mask);
    let row = (slots[slot] - 1) | 0;
    for (; row >= 0; slot = (slot + 1) & mask, row = (slots[slot] - 1) | 0) {
      const at = (row * WORDS) & MAX_POSITION;
      if (
        ((words[at] ^ a) | (words[at + 1] ^ b) | (words[at + 2] ^ c) | (words[at + 3] ^ d) | (words[at + 4] ^ e)) ===
        0
      )
        break;
    }
    if (row < 0) {
      row = this.count;
      slots[slot] = ++this.count;
      const at = (row * WORDS) & MAX_POSITION;
      words[at] = a;
      words[at + 1] = b;
      words[at + 2] = c;
      words[at + 3] = d;
      words[at + 4] = e;
    }
    const at = (row * WORDS) & MAX_POSITION;
    words[at + HITS] = (words[at + HITS] + 1) | 0;
    this.sums[(at >> 1) + SUMS] += sent;
    this.sums[(at >> 1) + SUMS + 1] += received;
    return row;
  }

  /** Rows are numbered in the order that their keys came. */
  key(row: number, position: number): number {
    return this.words[row * WORDS + position];
  }

  hits(row: number): number {
    return this.words[row * WORDS + HITS];
  }

  sent(row: number): number {
    return this.sums[(row * WORDS) / 2 + SUMS];
  }

  received(row: number): number {
    return this.sums[(row * WORDS) / 2 + SUMS + 1];
  }

  clear(): void {
    this.words.fill(0, 0, this.count * WORDS);
    this.slots.fill(0);
    this.count = 0;
  }

  private grow(): void {
    this.capacity *= 2;
    const words = (this.words = grown(this.words, this.words.length * 2));
    const slots = (this.slots = new Int32Array(this.slots.length * 2));
    this.sums = new Float64Array(words.buffer);
    for (let row = 0; row < this.count; row++) {
      const at = row * WORDS;
      let slot =
        hashOf(words[at], words[at + 1], words[at + 2], words[at + 3], words[at + 4]) >>> Math.clz32(slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = row + 1;
    }
  }
}

const hashOf = (a: number, b: number, c: number, d: number, e: number): number =>
  scattered(scattered(scattered(scattered(scattered(b) ^ a) ^ d) ^ c) ^ e);
