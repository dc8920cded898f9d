import { useMemo, useState, type ReactNode } from 'react';
import { formatCount } from './format.ts';

export interface Column<Row> {
  title: string;
  /** A CSS grid track, such as "90px" or "2fr". */
  width: string;
  /** What the column sorts by, and shows unless it has `render`. Null shows as a dash. */
  value: (row: Row) => string | number | null;
  render?: (row: Row) => ReactNode;
  tooltip?: (row: Row) => string;
  numeric?: boolean;
}

export interface Sort {
  title: string;
  descending: boolean;
}

const collator = new Intl.Collator(undefined, { numeric: true });

export function cellText<Row>(column: Column<Row>, row: Row): string {
  const value = column.value(row) ?? '–';
  return typeof value === 'number' ? formatCount(value) : value;
}

function compare(a: string | number | null, b: string | number | null): number {
  if (a === null || b === null) return Number(a !== null) - Number(b !== null);
  return typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
}

export function useSortedRows<Row>(
  rows: Row[],
  columns: Column<Row>[],
  initial?: Sort,
): { sorted: Row[]; sort?: Sort; sortBy: (column: Column<Row>) => void } {
  const [sort, setSort] = useState(initial);
  const sorted = useMemo(() => {
    const column = columns.find(({ title }) => title === sort?.title);
    const sign = sort?.descending ? -1 : 1;
    return column ? rows.toSorted((a, b) => sign * compare(column.value(a), column.value(b))) : rows;
  }, [rows, columns, sort]);
  const sortBy = ({ title, numeric = false }: Column<Row>): void =>
    setSort({ title, descending: title === sort?.title ? !sort.descending : numeric });
  return { sorted, sort, sortBy };
}
