// For reading text four bytes at a time.

/** Above every position in a buffer. Masking a position with it tells the compiler that sums cannot overflow. */
export const MAX_POSITION = 2 ** 29 - 1;

/** At n + 12, the mask of a word's first n bytes, for n from -12 on. */
export const FIRST_BYTES = Int32Array.from({ length: 28 }, (_, index) =>
  index <= 12 ? 0 : index >= 16 ? -1 : 256 ** (index - 12) - 1,
);

// Math.imul is ten times slower than these until V8's last compiler gets to it, which takes much of a short import.
// A word's product with a factor below 2 ** 22 is exact, and that compiler makes it one instruction too.

/** As Math.imul, for any constant factor. */
export const times = (word: number, factor: number): number =>
  (((word * (factor & 0xffff)) | 0) + ((word * (factor >>> 16)) << 16)) | 0;

/** A multiple of the word whose top bits depend on all of its bits. */
export const scattered = (word: number): number => (((word * 1455) | 0) * 508_579) | 0;

/** One step of a quick hash over 32-bit words. Warehouses store its results, so they must never change. */
export const mix = (hash: number, word: number): number => {
  const product = scattered(hash ^ word);
  return (product << 15) | (product >>> 17);
};

/** A word that has this in each of its bytes. */
export const repeated = (byte: number): number => ((byte & 255) * 0x01010101) | 0;

/** The top bits of two words' eight bytes, as one byte. The words must have no other bits. */
export const gathered = (first: number, second: number): number => (((first >>> 4) | second) * 0x20_4081) >>> 24;

/** As `find`, in a buffer that has room past `end`. */
export const findByWords = (view: DataView, byte: number, start: number, end: number): number => {
  const pattern = repeated(byte);
  for (let at = start & MAX_POSITION; at < end; at = (at + 8) & MAX_POSITION) {
    const first = zeroBytes(view.getInt32(at, true) ^ pattern);
    const second = zeroBytes(view.getInt32(at + 4, true) ^ pattern);
    if ((first | second) === 0) continue;
    const found = gathered(first, second);
    return Math.min(at + 31 - Math.clz32(found & (0 - found)), end);
  }
  return Math.max(start, end);
};

/** The top bit of the first byte that is 0, and perhaps of later ones. */
const zeroBytes = (word: number): number => (word - 0x01010101) & ~word & 0x80808080;

/** At n, the mask of the last n of eight bytes in their second word; at n + 9, in their first. */
const LAST_BYTES = Int32Array.from({ length: 18 }, (_, index) => ~FIRST_BYTES[index < 9 ? 16 - index : 29 - index]);

/** The number that the one to eight digits before `end` spell, or -1. Eight bytes must lie before `end`. */
export const readDigits = (view: DataView, length: number, end: number): number => {
  const at = (end - 8) & MAX_POSITION;
  const high = (view.getInt32(at, true) ^ 0x30303030) & LAST_BYTES[length + 9];
  const low = (view.getInt32(at + 4, true) ^ 0x30303030) & LAST_BYTES[length];
  if (((high | low | (high + 0x06060606) | (low + 0x06060606)) & 0xf0f0f0f0) !== 0) return -1;
  return (valueOfFour(high) * 10_000 + valueOfFour(low)) | 0;
};

const valueOfFour = (digits: number): number =>
  ((((digits * (10 * 256 + 1)) >>> 8) & 0x00ff00ff) * (100 * 65_536 + 1)) >>> 16;
