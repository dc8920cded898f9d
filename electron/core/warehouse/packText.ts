import { BACKSLASH, CLOSE_BRACKET, COMMA, OPEN_BRACKET, QUOTE } from '../logs/ascii.ts';
import type { Column } from './columns.ts';

export const PACK_ROWS = 2048;
/** Ends the client. Stored text holds no control characters. */
export const SEPARATOR = 0x7f;
const MAX_DIGITS = 16;
const MAX_BYTES_PER_CHARACTER = 3;

/** Writes the JSON of a pack of requests, straight into bytes. */
export class PackText {
  /** By column and then row: the excess over the column's least value. */
  private readonly excesses: Float64Array;
  private readonly widths: Int32Array;
  private bytes = Buffer.alloc(0);
  private view = new DataView(this.bytes.buffer);

  constructor(columns: number) {
    this.excesses = new Float64Array(columns * PACK_ROWS);
    this.widths = new Int32Array(columns);
  }

  /** Takes a column of whole numbers. Gives the least, and the digits that each excess over it will take. */
  setColumn(column: number, values: Column): { least: number; width: number } {
    const excesses = this.excesses.subarray(column * PACK_ROWS, column * PACK_ROWS + values.length);
    excesses.set(values);
    let least = excesses[0];
    let greatest = least;
    for (let row = 1; row < excesses.length; row++) {
      if (excesses[row] < least) least = excesses[row];
      if (excesses[row] > greatest) greatest = excesses[row];
    }
    const width = greatest === least ? 0 : String(greatest - least).length;
    for (let row = 0; row < excesses.length && width > 0; row++) excesses[row] -= least;
    this.widths[column] = width;
    return { least, width };
  }

  /** The result holds until the next call. */
  write(clients: Uint32Array, queries: Uint32Array, texts: readonly string[]): Buffer {
    let at = 0;
    for (let row = 0; row < clients.length; row++) {
      const client = texts[clients[row]];
      const query = texts[queries[row]];
      this.reserve(
        at + (this.widths.length + 1) * MAX_DIGITS + (client.length + query.length) * MAX_BYTES_PER_CHARACTER,
      );
      const { bytes } = this;
      bytes[at] = row === 0 ? OPEN_BRACKET : COMMA;
      bytes[at + 1] = QUOTE;
      at = writeText(bytes, this.writeNumbers(row, at + 2), client);
      bytes[at] = SEPARATOR;
      at = writeText(bytes, at + 1, query);
      bytes[at++] = QUOTE;
    }
    this.bytes[at] = CLOSE_BRACKET;
    return this.bytes.subarray(0, at + 1);
  }

  private reserve(length: number): void {
    if (length <= this.bytes.length) return;
    this.bytes = Buffer.concat([this.bytes], length * 2);
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
  }

  private writeNumbers(row: number, start: number): number {
    const { excesses, widths, view } = this;
    let at = start;
    for (let column = 0; column < widths.length; column++) {
      const width = widths[column];
      if (width === 0) continue;
      const excess = excesses[column * PACK_ROWS + row];
      if (width <= 8) writeDigits(view, at, excess | 0, width);
      else {
        const high = Math.floor(excess / 1e8);
        writeDigits(view, at, high | 0, width - 8);
        writeDigits(view, at + width - 8, (excess - high * 1e8) | 0, 8);
      }
      at += width;
    }
    return at;
  }
}

/** Up to eight. It may spill over the three bytes after them. */
const writeDigits = (view: DataView, at: number, value: number, width: number): void => {
  if (width <= 4) return view.setInt32(at, fourDigits(value) >>> (32 - width * 8), true);
  const high = (value / 10_000) | 0;
  view.setInt32(at, fourDigits(high) >>> (64 - width * 8), true);
  view.setInt32(at + width - 4, fourDigits(value - high * 10_000), true);
};

/** Divides into two pairs, and then both pairs at once. */
const fourDigits = (value: number): number => {
  const hundreds = Math.imul(value, 5243) >> 19;
  const pairs = hundreds | ((value - Math.imul(hundreds, 100)) << 16);
  const tens = (Math.imul(pairs, 103) >> 10) & 0x000f000f;
  return tens | ((pairs - Math.imul(tens, 10)) << 8) | 0x30303030;
};

/** Gives where it ends. */
function writeText(bytes: Buffer, start: number, text: string): number {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f || code === QUOTE || code === BACKSLASH)
      return start + bytes.write(JSON.stringify(text.toWellFormed()).slice(1, -1), start);
    bytes[start + index] = code;
  }
  return start + text.length;
}
