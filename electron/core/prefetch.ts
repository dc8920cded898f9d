// Bringing memory into the processor's cache. Reads in a bare loop all wait for it together, where the reads of the
// work that follows would take turns.
import { MAX_POSITION } from './logs/words.ts';

const CACHE_LINE = 64;
/** What was read goes here, or the compiler would leave the reads out. */
const SINK = new Int32Array(1);

export function prefetch(view: DataView, start: number, end: number): void {
  const stop = Math.min(end, view.byteLength) & MAX_POSITION;
  let bits = 0;
  // Signed, as V8's middle tier calls a function for each unsigned read.
  for (let at = start & MAX_POSITION; at < stop; at = (at + CACHE_LINE) & MAX_POSITION) bits ^= view.getInt8(at);
  SINK[0] = bits;
}

/** The table's length is a power of two, at which the indexes wrap around. Gives what it holds there. */
export function prefetchAt(table: Int32Array, indexes: Int32Array): Int32Array {
  const found = new Int32Array(indexes.length);
  for (let at = 0; at < indexes.length; at++) found[at] = table[indexes[at] & (table.length - 1)];
  return found;
}
