import type { SqlValue } from '../../shared/contract/sql.ts';
import { printable } from './output.ts';

export type Cell = SqlValue;

/** A longer value is printed whole, but does not widen its column. A browser's agent fits. */
const WIDEST_COLUMN = 160;

function textOf(cell: Cell): string {
  return printable(String(cell ?? 'NULL'));
}

/** Lays rows out in columns that fit the header and the sample. Numbers go to the right. */
export function rowFormatter(
  header: string[],
  sample: Cell[][],
  isNumeric = (index: number): boolean => sample.every((row) => typeof row[index] !== 'string'),
): (row: Cell[]) => string {
  const columns = header.map((title, index) => ({
    width: sample.reduce((width, row) => Math.max(width, textOf(row[index]).length), title.length),
    toRight: isNumeric(index),
  }));
  return (row) =>
    columns
      .map(({ width, toRight }, index) => {
        const text = textOf(row[index]);
        if (toRight) return text.padStart(Math.min(width, WIDEST_COLUMN));
        return index === columns.length - 1 ? text : text.padEnd(Math.min(width, WIDEST_COLUMN));
      })
      .join('  ');
}

export function formatTable(header: string[], rows: Cell[][]): string[] {
  return [header, ...rows].map(rowFormatter(header, rows));
}
