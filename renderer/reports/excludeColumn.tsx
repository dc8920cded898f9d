import type { ShownValues } from '../../shared/rulesForValue.ts';
import { ExcludeThis } from '../excludes/ExcludeThis.tsx';
import type { Column } from '../ui/columns.ts';

export function excludeColumn<Row>(valuesOf: (row: Row) => ShownValues): Column<Row> {
  return { title: '', width: '40px', value: () => null, render: (row) => <ExcludeThis {...valuesOf(row)} /> };
}
