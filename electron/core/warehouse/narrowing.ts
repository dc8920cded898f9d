import type { Column, ColumnType } from './columns.ts';

/** A column's one value, or all of them. */
export type StoredColumn = number | Buffer;

/** The smallest form of a column that has rows. Most keys fit two bytes, and many columns never change. */
export function narrowed(column: Column): number | Column | Uint16Array {
  if (column.BYTES_PER_ELEMENT !== 4) return column;
  const differences = differingBits(new Int32Array(column.buffer, column.byteOffset, column.length));
  if (differences === 0) return column[0];
  const bits = (differences | column[0]) >>> 0;
  return bits < 1 << 8 ? new Uint8Array(column) : bits < 1 << 16 ? new Uint16Array(column) : column;
}

function differingBits(words: Int32Array): number {
  const first = words[0];
  let bits = 0;
  for (let row = 1; row < words.length; row++) bits |= words[row] ^ first;
  return bits;
}

export function widened(stored: StoredColumn, type: ColumnType, rowCount: number): Column {
  if (typeof stored === 'number') return new type(rowCount).fill(stored);
  const width = stored.length / rowCount;
  const buffer = stored.buffer as ArrayBuffer;
  if (width === type.BYTES_PER_ELEMENT) return new type(buffer, stored.byteOffset, rowCount);
  return new type(width === 1 ? stored : new Uint16Array(buffer, stored.byteOffset, rowCount));
}
