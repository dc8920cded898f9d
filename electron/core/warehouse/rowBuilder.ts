import { newColumns, viewRows, type Columns, type ColumnTypes, type Room } from './columns.ts';

/** Columns that grow. Using one again saves the system from handing out, and clearing, fresh memory. */
export class RowBuilder<Types extends ColumnTypes> {
  /** Replaced as it grows, so read it after `add`. */
  columns: Columns<Types>;
  count = 0;
  private readonly types: Types;
  private capacity: number;

  constructor(types: Types, capacity = 1024) {
    this.types = types;
    this.capacity = capacity;
    this.columns = newColumns(types, capacity);
  }

  /** Gives the new row's index. Its cells are 0 until the builder starts again, and hold old values after. */
  add(): number {
    if (this.count === this.capacity) this.grow(this.count + 1);
    return this.count++;
  }

  /** Copies rows in. A column that they lack is 0. */
  append(rows: Partial<Columns<Types>>, count: number): void {
    if (this.count + count > this.capacity) this.grow(this.count + count);
    for (const name in this.types) {
      const column = rows[name];
      if (column) this.columns[name].set(column, this.count);
      else this.columns[name].fill(0, this.count, this.count + count);
    }
    this.count += count;
  }

  /** Gives the rows, which hold until the next is added, and starts again. */
  lend(): Columns<Types> {
    const rows = viewRows(this.types, this.columns, 0, this.count);
    this.count = 0;
    return rows;
  }

  /** Gives a copy of the rows, and starts again. */
  take(room?: Room): Columns<Types> {
    const copy = newColumns(this.types, this.count, room);
    const rows = this.lend();
    for (const name in copy) copy[name].set(rows[name]);
    return copy;
  }

  private grow(needed: number): void {
    const { count } = this;
    const rows = this.lend();
    this.capacity = Math.max(needed, this.capacity * 4);
    this.columns = newColumns(this.types, this.capacity);
    this.append(rows, count);
  }
}
