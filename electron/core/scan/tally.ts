const WIDTH = 5;

/** Numbers the distinct keys of five integers from 0, in the order that they come. */
export class Tally {
  private count = 0;
  private keys = new Int32Array(1024 * WIDTH);
  /** An index plus one; 0 for a free slot. */
  private slots = new Int32Array(2048);

  indexOf(a: number, b: number, c: number, d: number, e: number): number {
    const { keys, slots } = this;
    const mask = slots.length - 1;
    const mixed = Math.imul(a, 0x2c1b3c6d) + Math.imul(b, 0x297a2d39) + Math.imul(c, 0x21f0aaad);
    const hash = Math.imul(mixed + Math.imul(d, 0x735a2d97) + e, 0x2545f491);
    let slot = (hash ^ (hash >>> 16)) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const at = (slots[slot] - 1) * WIDTH;
      if (keys[at] === a && keys[at + 1] === b && keys[at + 2] === c && keys[at + 3] === d && keys[at + 4] === e) {
        return slots[slot] - 1;
      }
    }
    const index = this.count++;
    const at = index * WIDTH;
    keys[at] = a;
    keys[at + 1] = b;
    keys[at + 2] = c;
    keys[at + 3] = d;
    keys[at + 4] = e;
    slots[slot] = index + 1;
    if (this.count * WIDTH === keys.length) this.grow();
    return index;
  }

  clear(): void {
    this.count = 0;
    this.slots.fill(0);
  }

  private grow(): void {
    const { keys } = this;
    this.count = 0;
    this.keys = new Int32Array(keys.length * 2);
    this.slots = new Int32Array(this.slots.length * 2);
    for (let at = 0; at < keys.length; at += WIDTH)
      this.indexOf(keys[at], keys[at + 1], keys[at + 2], keys[at + 3], keys[at + 4]);
  }
}
