import { MAX_POSITION } from './words.ts';

const CACHE_LINE = 64;
/** What was read goes here, or the compiler would leave the reads out. */
const SINK = new Int32Array(1);

/** Brings bytes into the processor's cache. These reads all wait for memory together, where later ones would take turns. */
export function prefetch(view: DataView, start: number, end: number): void {
  const stop = Math.min(end, view.byteLength) & MAX_POSITION;
  let bits = 0;
  for (let at = start & MAX_POSITION; at < stop; at = (at + CACHE_LINE) & MAX_POSITION) bits ^= view.getUint8(at);
  SINK[0] = bits;
}
