import { FIRST_BYTES } from './logs/words.ts';

let bytes = Buffer.allocUnsafeSlow(4096);

/** The last text's UTF-8, filled up with zeros. Hashing it four bytes at a time is several times faster. */
export let textWords = new Int32Array(bytes.buffer);

/** Puts the text into `textWords`, and gives its length in bytes. */
export function loadText(text: string): number {
  if (text.length * 3 + 8 > bytes.length) {
    bytes = Buffer.allocUnsafeSlow(text.length * 8);
    textWords = new Int32Array(bytes.buffer);
  }
  const length = bytes.write(text);
  textWords[length >> 2] &= FIRST_BYTES[(length & 3) + 12];
  return length;
}
