// Runs of a log's bytes as keys. They are kept as doubles, which compare eight bytes at once.
import { MAX_POSITION } from '../logs/words.ts';

/** A key is read this many bytes at a time, and is no shorter. Its last step reaches back from its end. */
export const STEP = 16;

export const cellsFor = (length: number): number => ((length + STEP - 1) >> 4) * 2;

/** Fails for the odd key that doubles cannot stand for: zero has two spellings, and NaN equals nothing. */
export const keep = (cells: Float64Array, firstCell: number, view: DataView, start: number, end: number): boolean => {
  const last = (end - STEP) & MAX_POSITION;
  let cell = firstCell & MAX_POSITION;
  for (let next = start & MAX_POSITION; next < end; next = (next + STEP) & MAX_POSITION) {
    const at = Math.min(next, last);
    const first = (cells[cell] = view.getFloat64(at, true));
    const second = (cells[cell + 1] = view.getFloat64(at + 8, true));
    if (!first || !second) return false;
    cell = (cell + 2) & MAX_POSITION;
  }
  return true;
};

/** Whether the cells, which keep a key of this length, keep these bytes. */
export const holds = (cells: Float64Array, firstCell: number, view: DataView, start: number, end: number): boolean => {
  const last = (end - STEP) & MAX_POSITION;
  let cell = firstCell & MAX_POSITION;
  for (let at = start & MAX_POSITION; at < last; at = (at + STEP) & MAX_POSITION, cell = (cell + 2) & MAX_POSITION) {
    if (view.getFloat64(at, true) !== cells[cell] || view.getFloat64(at + 8, true) !== cells[cell + 1]) return false;
  }
  return view.getFloat64(last, true) === cells[cell] && view.getFloat64(last + 8, true) === cells[cell + 1];
};
