import { useState } from 'react';

interface Selection<Row> {
  /** Only rows that are shown count, so that a button never acts on what a filter hides. */
  selected: Row[];
  ticks: { mode: 'select'; keys: ReadonlySet<string>; onChange: (keys: Set<string>) => void };
}

export function useSelection<Row>(rows: Row[], keyOf: (row: Row) => string): Selection<Row> {
  const [keys, onChange] = useState(new Set<string>());
  return { selected: rows.filter((row) => keys.has(keyOf(row))), ticks: { mode: 'select', keys, onChange } };
}
