import { MAX_POSITION, scattered } from '../logs/words.ts';

const MAX_GRAM = 4;
const SLOT_BITS = 14;
const FILTER_BITS = 13;

export const NONE: readonly never[] = Object.freeze([]);

/** Text as every matcher compares it. Unlike plain lower case, it keeps the length and ignores a letter's place. */
export function foldCase(text: string): string {
  const lower = text.toLowerCase();
  if (lower.length === text.length && !lower.includes('ς')) return lower;
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** `window` holds the low bytes of the last four characters; a gram is the last `length` of them. */
function slotOf(window: number, length: number, bits = SLOT_BITS): number {
  return scattered(window & (-1 >>> (32 - 8 * length))) >>> (32 - bits);
}

/** One of 32 bits, for the first of a window's four characters. */
function bitOf(window: number): number {
  return 1 << (window >>> 24);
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
  const grams: { window: number; length: number }[] = [];
  const unindexed: number[] = [];
  patterns.forEach((literals, item) => {
    const rarest = rarestGram(literals, counts);
    if (!rarest) return void unindexed.push(item);
    slots[rarest.slot] = { item, literal: rarest.literal, end: rarest.end, next: slots[rarest.slot] };
    grams.push({ window: rarest.window, length: Math.min(MAX_GRAM, rarest.literal.length) });
  });
  const lengths = [...new Set(grams.map(({ length }) => length))];
  // Most places in a text are ruled out at one look: by the characters that all grams have, and a bit for the fourth.
  const shortest = Math.min(...lengths, MAX_GRAM - 1);
  const mayEndGram = new Int32Array(1 << FILTER_BITS);
  for (const { window, length } of grams)
    mayEndGram[slotOf(window, shortest, FILTER_BITS)] |= length === MAX_GRAM ? bitOf(window) : -1;
  const lastSeen = new Float64Array(patterns.length);
  let search = 0;

  function addEndingAt(text: string, at: number, window: number, found: number[] | null): number[] | null {
    for (const length of lengths) {
      for (let anchor = slots[slotOf(window, length)]; anchor !== undefined; anchor = anchor.next) {
        if (lastSeen[anchor.item] === search || !text.startsWith(anchor.literal, at - anchor.end)) continue;
        lastSeen[anchor.item] = search;
        (found ??= unindexed.slice()).push(anchor.item);
      }
    }
    return found;
  }

  return (text) => {
    let found: number[] | null = null;
    search++;
    const windows = windowsOf(text);
    const { length } = text;
    for (let at = 0; (at = nextPassing(windows, at, length, mayEndGram, shortest)) < length; at++)
      found = addEndingAt(text, at, windows.getInt32(at), found);
    return found?.sort((a, b) => a - b) ?? unindexed;
  };
}

let bytes = Buffer.alloc(0);
let view = new DataView(bytes.buffer);

/** Gives the window that ends at each place of the text, until the next call. Bytes are far quicker to read than text. */
function windowsOf(text: string): DataView {
  if (text.length + MAX_GRAM > bytes.length) {
    bytes = Buffer.alloc(text.length * 2 + 1024);
    view = new DataView(bytes.buffer);
  }
  bytes.write(text, MAX_GRAM - 1, 'latin1');
  return view;
}

function nextPassing(windows: DataView, from: number, end: number, filter: Int32Array, length: number): number {
  for (let at = from & MAX_POSITION; at < end; at = (at + 1) & MAX_POSITION) {
    const window = windows.getInt32(at);
    if (filter[slotOf(window, length, FILTER_BITS)] & bitOf(window)) return at;
  }
  return end;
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
