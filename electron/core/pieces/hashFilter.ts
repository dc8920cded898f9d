/** At least this many bits for each hash, so that at most one stranger in as many passes. */
const BITS_PER_HASH = 64;

/** Passes all of some hashes, and few others. */
export class HashFilter {
  private readonly shift: number;
  private readonly bytes: Uint8Array;

  constructor(hashes: Int32Array) {
    const shift = (this.shift = Math.clz32((hashes.length * BITS_PER_HASH) >> 3));
    const bytes = (this.bytes = new Uint8Array(2 ** (32 - shift)));
    for (let at = 0; at < hashes.length; at++) bytes[hashes[at] >>> shift] |= 1 << (hashes[at] & 7);
  }

  /** The index of the first from here on that passes, or their number. */
  nextPassing(hashes: Int32Array, from: number): number {
    const { bytes, shift } = this;
    let at = from;
    while (at < hashes.length && (bytes[hashes[at] >>> shift] & (1 << (hashes[at] & 7))) === 0) at++;
    return at;
  }
}
