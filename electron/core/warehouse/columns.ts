export type ColumnType =
  Uint8ArrayConstructor | Uint32ArrayConstructor | Int32ArrayConstructor | Float64ArrayConstructor;
export type Column = Uint8Array | Uint32Array | Int32Array | Float64Array;
export type ColumnTypes = Record<string, ColumnType>;

/** Rows, as one typed array for each column. */
export type Columns<Types extends ColumnTypes> = { [Name in keyof Types]: Types[Name]['prototype'] };

function mapColumns<Types extends ColumnTypes>(
  types: Types,
  make: (name: string, type: ColumnType) => Column,
): Columns<Types> {
  const columns: Record<string, Column> = {};
  for (const name in types) columns[name] = make(name, types[name]);
  return columns as Columns<Types>;
}

/** The part of a buffer that is still free. */
export interface Room {
  buffer: ArrayBufferLike;
  offset: number;
}

/** They lie in `room` if they fit. Otherwise they share one new buffer, as each buffer costs microseconds. */
export function newColumns<Types extends ColumnTypes>(types: Types, length: number, room?: Room): Columns<Types> {
  const bytesOf = (type: ColumnType): number => Math.ceil((length * type.BYTES_PER_ELEMENT) / 8) * 8;
  const bytes = Object.values(types).reduce((sum, type) => sum + bytesOf(type), 0);
  const fits = room && room.offset + bytes <= room.buffer.byteLength;
  const free = fits ? room : { buffer: new ArrayBuffer(bytes), offset: 0 };
  if (fits) new Float64Array(free.buffer, free.offset, bytes / 8).fill(0);
  return mapColumns(types, (_, type) => {
    const column = new type(free.buffer as ArrayBuffer, free.offset, length);
    free.offset += bytesOf(type);
    return column;
  });
}

export function pickRows<Types extends ColumnTypes>(
  types: Types,
  columns: Columns<Types>,
  rows: ArrayLike<number>,
): Columns<Types> {
  return mapColumns(types, (name, type) => {
    const from = columns[name];
    const picked = new type(rows.length);
    for (let at = 0; at < rows.length; at++) picked[at] = from[rows[at]];
    return picked;
  });
}

/** The rows that pass the test, and the others. */
export function partition(rowCount: number, passes: (row: number) => boolean): [number[], number[]] {
  const passed: number[] = [];
  const others: number[] = [];
  for (let row = 0; row < rowCount; row++) (passes(row) ? passed : others).push(row);
  return [passed, others];
}

export function joinRows<Types extends ColumnTypes>(types: Types, parts: readonly Columns<Types>[]): Columns<Types> {
  if (parts.length === 1) return parts[0];
  return mapColumns(types, (name, type) => {
    const joined = new type(parts.reduce((length, part) => length + part[name].length, 0));
    let at = 0;
    for (const part of parts) {
      joined.set(part[name], at);
      at += part[name].length;
    }
    return joined;
  });
}

/** Shares the columns' memory. */
export function viewRows<Types extends ColumnTypes>(
  types: Types,
  columns: Columns<Types>,
  start: number,
  end: number,
): Columns<Types> {
  return mapColumns(types, (name) => columns[name].subarray(start, end));
}

/** A longer copy. Not ArrayBuffer.transfer: once any buffer is detached, V8 slows every typed array on that thread. */
export function grown<Kind extends Column>(column: Kind, length: number): Kind {
  const longer = new (column.constructor as new (length: number) => Kind)(length);
  longer.set(column);
  return longer;
}

/** The least and the greatest value. */
export function extent(column: Uint32Array): [number, number] {
  if (column.length === 0) return [Infinity, -Infinity];
  let least = column[0];
  let greatest = least;
  for (let row = 1; row < column.length; row++) {
    least = Math.min(least, column[row]);
    greatest = Math.max(greatest, column[row]);
  }
  return [least, greatest];
}
