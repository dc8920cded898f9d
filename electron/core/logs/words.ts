// For reading text four bytes at a time.

/** At n + 12, the mask of a word's first n bytes, for n from -12 on. */
export const FIRST_BYTES = Int32Array.from({ length: 28 }, (_, index) =>
  index <= 12 ? 0 : index >= 16 ? -1 : 256 ** (index - 12) - 1,
);

/** One step of a quick hash over 32-bit words. */
export const mix = (hash: number, word: number): number => {
  const product = Math.imul(hash ^ word, 0x2c1b3c6d);
  return (product << 15) | (product >>> 17);
};
