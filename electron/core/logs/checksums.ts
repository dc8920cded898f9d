// The CRC-32 of a log's text, taken in parts so that each scanner can take its own chunk's.

// Node's own is a third as fast.
export { crc32 } from '@node-rs/crc32';

// A CRC is a polynomial over the bits, with x^0 in its top bit.
const MODULUS = 0xedb88320;
const X_TO_THE_8TH = 1 << 23;

/** The checksum of one text followed by another. Node has no binding for zlib's crc32_combine. */
export function joined(first: number, second: number, secondLength: number): number {
  let shifted = first;
  for (let rest = secondLength, power = X_TO_THE_8TH; rest > 0 && shifted !== 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) shifted = product(power, shifted);
    power = product(power, power);
  }
  return (shifted ^ second) >>> 0;
}

function product(one: number, other: number): number {
  let sum = 0;
  for (let terms = one | 0, multiple = other; terms !== 0; terms <<= 1) {
    if (terms < 0) sum ^= multiple;
    multiple = (multiple >>> 1) ^ (multiple & 1 ? MODULUS : 0);
  }
  return sum;
}
