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

/** They share one buffer, because each buffer costs microseconds to make, to send to a thread and to free. */
export function newColumns<Types extends ColumnTypes>(types: Types, length: number): Columns<Types> {
  const bytesOf = (type: ColumnType): number => Math.ceil((length * type.BYTES_PER_ELEMENT) / 8) * 8;
  const buffer = new ArrayBuffer(Object.values(types).reduce((sum, type) => sum + bytesOf(type), 0));
  let end = 0;
  return mapColumns(types, (_, type) => new type(buffer, (end += bytesOf(type)) - bytesOf(type), length));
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

/** A column that a part lacks is 0 there. */
export function joinRows<Types extends ColumnTypes>(
  types: Types,
  parts: readonly Partial<Columns<Types>>[],
): Columns<Types> {
  const lengths = parts.map((part) => (Object.values(part)[0] as Column).length);
  return mapColumns(types, (name, type) => {
    if (parts.length === 1 && parts[0][name]) return parts[0][name];
    const joined = new type(lengths.reduce((sum, length) => sum + length, 0));
    let at = 0;
    for (const [index, part] of parts.entries()) {
      if (part[name]) joined.set(part[name], at);
      at += lengths[index];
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
    if (column[row] < least) least = column[row];
    if (column[row] > greatest) greatest = column[row];
  }
  return [least, greatest];
}

/** Columns that grow a row at a time. */
export class RowBuilder<Types extends ColumnTypes> {
  /** Replaced as it grows, so read it after `add`. */
  columns: Columns<Types>;
  count = 0;
  private readonly types: Types;
  private capacity = 1024;

  constructor(types: Types) {
    this.types = types;
    this.columns = newColumns(types, this.capacity);
  }

  /** Gives the new row's index. Its cells are 0 until the first `take`, and hold old values after. */
  add(): number {
    if (this.count === this.capacity) {
      this.columns = joinRows(this.types, [this.columns, newColumns(this.types, this.capacity)]);
      this.capacity *= 2;
    }
    return this.count++;
  }

  /** Gives the rows, and starts again. */
  take(): Columns<Types> {
    const rows = newColumns(this.types, this.count);
    for (const name in rows) rows[name].set(this.columns[name].subarray(0, this.count));
    this.count = 0;
    return rows;
  }
}
