// Writes the JSON of a pack of requests, straight into bytes and a column at a time.
import { CLOSE_BRACKET, COMMA, OPEN_BRACKET, QUOTE } from '../logs/ascii.ts';
import { MAX_POSITION } from '../logs/words.ts';
import type { Column } from './columns.ts';

export const PACK_ROWS = 2048;
/** The length of the "," before each request's text, which also covers what its first digits spill over. */
const BETWEEN = 3;

/** How a column of whole numbers is stored: each as its excess over the least, in this many digits. */
export interface Digits {
  least: number;
  width: number;
}

const MAX_COLUMNS = 16;
/** The numbers, by column and then row. */
const VALUES = new Float64Array(MAX_COLUMNS * PACK_ROWS);
/** Where each request's text starts. */
const STARTS = new Int32Array(PACK_ROWS);
let output = Buffer.alloc(0);

/** The endings lie between the `bounds`, which are one more than the rows. The text holds until the next call. */
export function packText(
  columns: readonly Column[],
  endings: Uint8Array,
  bounds: Uint32Array,
): { text: Buffer; digits: Digits[] } {
  const rows = bounds.length - 1;
  const digits = columns.map(loadColumn);
  let numbersEnd = digits.reduce((sum, { width }) => sum + width, 0);
  const length = rows * (BETWEEN + numbersEnd) + bounds[rows] - bounds[0];
  if (length + 4 > output.length) output = Buffer.alloc(length * 2 + 4);
  const view = viewOf(output);

  // From right to left, so that what a step spills over is written by a later one.
  copyEndings(viewOf(endings), bounds, view, numbersEnd);
  for (let column = columns.length - 1; column >= 0; numbersEnd -= digits[column--].width) {
    const { least, width } = digits[column];
    for (let done = 0; done < width; done += 4)
      moveFourDigits(view, column, rows, done > 0 ? 0 : least, numbersEnd - done);
  }
  writeBetween(output, rows);
  output[1] = OPEN_BRACKET;
  output.set([QUOTE, CLOSE_BRACKET], length);
  return { text: output.subarray(1, length + 2), digits };
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Not by `set`, which converts shared memory slowly. */
function loadColumn(values: Column, column: number): Digits {
  const first = (column * PACK_ROWS) & MAX_POSITION;
  let least = Infinity;
  let greatest = -Infinity;
  for (let row = 0; row < values.length; row++) {
    const value = (VALUES[first + row] = values[row]);
    if (value < least) least = value;
    if (value > greatest) greatest = value;
  }
  return { least, width: greatest === least ? 0 : String(greatest - least).length };
}

/** Leaves room for the numbers before each, and sets STARTS. */
function copyEndings(from: DataView, bounds: Uint32Array, into: DataView, numbersWidth: number): void {
  for (let row = 0, at = 0; row + 1 < bounds.length; row++) {
    const start = bounds[row] & MAX_POSITION;
    const length = (bounds[row + 1] - start) & MAX_POSITION;
    STARTS[row] = at + BETWEEN;
    at = (at + BETWEEN + numbersWidth) & MAX_POSITION;
    for (let done = 0; done < length; done += 4) into.setInt32(at + done, from.getInt32(start + done, true), true);
    at += length;
  }
}

/** Takes the last four digits off each value's excess, and writes them before this place in its text. */
function moveFourDigits(view: DataView, column: number, rows: number, least: number, end: number): void {
  const first = (column * PACK_ROWS) & MAX_POSITION;
  for (let row = 0; row < rows; row++) {
    const excess = VALUES[first + row] - least;
    const rest = (VALUES[first + row] = Math.floor(excess / 10_000));
    view.setInt32(STARTS[row] + end - 4, fourDigits((excess - rest * 10_000) | 0), true);
  }
}

/** Divides into two pairs, and then both pairs at once. */
const fourDigits = (value: number): number => {
  const hundreds = (value * 5243) >> 19;
  const pairs = hundreds | ((value - hundreds * 100) << 16);
  const tens = ((pairs * 103) >> 10) & 0x000f000f;
  return tens | ((pairs - tens * 10) << 8) | 0x30303030;
};

function writeBetween(bytes: Buffer, rows: number): void {
  for (let row = 0; row < rows; row++) {
    const start = STARTS[row];
    bytes[start - 3] = bytes[start - 1] = QUOTE;
    bytes[start - 2] = COMMA;
  }
}
