import { FIRST_BYTES } from './logs/words.ts';

/** Starts with the last text's UTF-8. */
export let textBytes = Buffer.allocUnsafeSlow(4096);

/** The same, filled up with zeros. Hashing it four bytes at a time is several times faster. */
export let textWords = new Int32Array(textBytes.buffer);

/** Puts the text into `textWords`, and gives its length in bytes. */
export function loadText(text: string): number {
  if (text.length * 3 + 8 > textBytes.length) {
    textBytes = Buffer.allocUnsafeSlow(text.length * 8);
    textWords = new Int32Array(textBytes.buffer);
  }
  const length = textBytes.write(text);
  textWords[length >> 2] &= FIRST_BYTES[(length & 3) + 12];
  return length;
}
