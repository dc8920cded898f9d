// A user's key is a 53-bit digest of what identifies them. It needs no look-up, so workers can make it and
// any order of imports gives the same one, and a cookie cannot be read back from it.

import { times } from '../logs/words.ts';
import { loadText, textWords } from '../textWords.ts';

export type IdentityKind = 'registeredId' | 'ticket' | 'customCookie' | 'userName' | 'client' | 'agent';

const scramble = (word: number): number => {
  const once = times(word ^ (word >>> 16), 0x21f0aaad);
  const twice = times(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
};

function finish(high: number, low: number): number {
  const mixedLow = scramble(low + scramble(high));
  return (scramble(high ^ mixedLow) >>> 11) * 2 ** 32 + (mixedLow >>> 0);
}

/** Sites do not share users. */
export function userKey(siteId: number, kind: IdentityKind, text: string): number {
  let high = scramble(siteId);
  let low = scramble(kind.charCodeAt(0) * 256 + kind.charCodeAt(1));
  const length = loadText(text);
  const words = textWords;
  for (let at = 0; at * 4 < length; at++) {
    low = scramble(low ^ words[at]);
    high = (times(high ^ (high >>> 13), 0x297a2d39) + low) | 0;
  }
  return finish(high ^ length, low);
}

export function combineKeys(first: number, second: number): number {
  return finish(scramble(first / 2 ** 32) ^ second, scramble(first | 0) ^ (second / 2 ** 32));
}
