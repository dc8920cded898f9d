import { times } from '../logs/words.ts';

const MAX_GRAM = 4;
const SLOT_BITS = 14;
const FILTER_BITS = 16;

export const NONE: readonly never[] = Object.freeze([]);

/** Text as every matcher compares it. Unlike plain lower case, it keeps the length and ignores a letter's place. */
export function foldCase(text: string): string {
  const lower = text.toLowerCase();
  if (lower.length === text.length && !lower.includes('ς')) return lower;
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** `window` holds the low bytes of the last four characters; a gram is the last `length` of them. */
function slotOf(window: number, length: number, bits = SLOT_BITS): number {
  return times(window << (32 - 8 * length), 0x9e3779b1) >>> (32 - bits);
}

function slide(window: number, text: string, at: number): number {
  return (window << 8) | (text.charCodeAt(at) & 255);
}

interface Anchor {
  item: number;
  literal: string;
  /** Where in the literal its gram ends. */
  end: number;
  next: Anchor | undefined;
}

/**
 * Finds the few patterns that can match a text, in one pass whatever their number. Each pattern gives the literals that
 * all its matches hold, and is filed under whichever run of up to four of their characters is rarest among the patterns.
 * The result lists positions in `patterns`, in ascending order.
 */
export function literalIndex(patterns: readonly (readonly string[])[]): (text: string) => readonly number[] {
  const counts = countGrams(patterns);
  const slots: (Anchor | undefined)[] = [];
  slots.length = 1 << SLOT_BITS;
  const usedLengths = new Set<number>();
  const windows: number[] = [];
  const unindexed: number[] = [];
  patterns.forEach((literals, item) => {
    const rarest = rarestGram(literals, counts);
    if (!rarest) return void unindexed.push(item);
    slots[rarest.slot] = { item, literal: rarest.literal, end: rarest.end, next: slots[rarest.slot] };
    windows.push(rarest.window);
    usedLengths.add(Math.min(MAX_GRAM, rarest.literal.length));
  });
  const lengths = [...usedLengths];
  // Most places in a text are ruled out by their last few characters, whatever the grams' lengths.
  const shortest = Math.min(...lengths, MAX_GRAM);
  const mayEndGram = new Uint8Array(1 << FILTER_BITS);
  for (const window of windows) mayEndGram[slotOf(window, shortest, FILTER_BITS)] = 1;
  const lastSeen = new Float64Array(patterns.length);
  let search = 0;

  return (text) => {
    let found: number[] | undefined;
    search++;
    for (let at = 0, window = 0; at < text.length; at++) {
      window = slide(window, text, at);
      if (mayEndGram[slotOf(window, shortest, FILTER_BITS)] === 0) continue;
      for (let index = 0; index < lengths.length; index++) {
        for (let anchor = slots[slotOf(window, lengths[index])]; anchor !== undefined; anchor = anchor.next) {
          if (lastSeen[anchor.item] === search || !text.startsWith(anchor.literal, at - anchor.end)) continue;
          lastSeen[anchor.item] = search;
          (found ??= unindexed.slice()).push(anchor.item);
        }
      }
    }
    return found?.sort((a, b) => a - b) ?? unindexed;
  };
}

function countGrams(patterns: readonly (readonly string[])[]): Uint32Array {
  const counts = new Uint32Array(1 << SLOT_BITS);
  for (const literal of patterns.flat()) {
    const length = Math.min(MAX_GRAM, literal.length);
    for (let at = 0, window = 0; at < literal.length; at++) {
      window = slide(window, literal, at);
      if (at >= length - 1) counts[slotOf(window, length)]++;
    }
  }
  return counts;
}

function rarestGram(
  literals: readonly string[],
  counts: Uint32Array,
): { literal: string; end: number; slot: number; window: number } | undefined {
  let rarest;
  let lowestCost = Infinity;
  for (const literal of literals) {
    const length = Math.min(MAX_GRAM, literal.length);
    for (let end = 0, window = 0; end < literal.length; end++) {
      window = slide(window, literal, end);
      if (end < length - 1) continue;
      const slot = slotOf(window, length);
      // A short literal turns up in more texts.
      const cost = counts[slot] * (1 << (2 * (MAX_GRAM - length))) + 1 / literal.length;
      if (cost >= lowestCost) continue;
      lowestCost = cost;
      rarest = { literal, end, slot, window };
    }
  }
  return rarest;
}
