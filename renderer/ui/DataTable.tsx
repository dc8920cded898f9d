import { Checkbox, Paper, TableSortLabel, Typography } from '@mui/material';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useId, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { cellText, useSortedRows, type Column, type Sort } from './columns.ts';
import { dataTableStyles, ROW_HEIGHT } from './dataTableStyles.ts';

interface Ticks {
  keys: ReadonlySet<string>;
  onChange: (keys: Set<string>) => void;
  /** "select" ticks follow clicks and arrow keys, as in a file manager; "check" ticks change only when toggled. */
  mode: 'select' | 'check';
}

interface Props<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  keyOf: (row: Row) => string;
  empty: ReactNode;
  initialSort?: Sort;
  ticks?: Ticks;
  /** A last line that stays in view, by column. */
  totals?: string[] | null;
  /** Which rows look as if they open; all by default. */
  opens?: (row: Row) => boolean;
  /** Enter, and a click: a double one where rows can be ticked. */
  onOpen?: (row: Row) => void;
  onDelete?: (active: Row) => void;
}

/** A sortable list of any length that scrolls as one page. The free DataGrid stops at 100 rows a page. */
export function DataTable<Row>(props: Props<Row>): ReactNode {
  const { label, rows, columns, keyOf, empty, initialSort, ticks, totals, opens, onOpen, onDelete } = props;
  const { sorted, sort, sortBy } = useSortedRows(rows, columns, initialSort);
  const [position, setPosition] = useState(0);
  const active = Math.min(position, sorted.length - 1);
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- nothing here is memoized on the virtualizer
  const virtualizer = useVirtualizer({
    count: sorted.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    scrollPaddingEnd: totals ? ROW_HEIGHT : 0,
    overscan: 12,
  });
  const tickedCount = ticks ? rows.filter((row) => ticks.keys.has(keyOf(row))).length : 0;

  function toggle(index: number): void {
    setPosition(index);
    ticks?.onChange(new Set(ticks.keys).symmetricDifference(new Set([keyOf(sorted[index])])));
  }

  function moveTo(index: number, event: MouseEvent | KeyboardEvent): void {
    setPosition(index);
    if (ticks?.mode !== 'select' || event.ctrlKey || event.metaKey) return;
    const range = sorted.slice(Math.min(active, index), Math.max(active, index) + 1);
    ticks.onChange(new Set(event.shiftKey ? [...ticks.keys, ...range.map(keyOf)] : [keyOf(sorted[index])]));
  }

  function handleClick(index: number, event: MouseEvent): void {
    if (!ticks) onOpen?.(sorted[index]);
    if (ticks?.mode === 'check' || event.ctrlKey || event.metaKey) toggle(index);
    else moveTo(index, event);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || sorted.length === 0) return;
    const page = Math.floor(event.currentTarget.clientHeight / ROW_HEIGHT) - 1;
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity };
    if (event.key in steps) {
      const index = Math.max(0, Math.min(active + steps[event.key as keyof typeof steps], sorted.length - 1));
      moveTo(index, event);
      virtualizer.scrollToIndex(index);
    } else if (event.key === ' ') toggle(active);
    else if (event.key === 'Enter') onOpen?.(sorted[active]);
    else if (event.key === 'Delete') onDelete?.(sorted[active]);
    else if (event.key === 'a' && (event.ctrlKey || event.metaKey)) ticks?.onChange(new Set(rows.map(keyOf)));
    else return;
    event.preventDefault();
  }

  function renderRow(index: number): ReactNode {
    const row = sorted[index];
    const isTicked = ticks?.keys.has(keyOf(row));
    const states = [
      index === active && 'active',
      isTicked && ticks?.mode === 'select' && 'selected',
      !ticks && onOpen && (opens?.(row) ?? true) && 'opens',
    ];
    return (
      <div
        key={keyOf(row)}
        id={`${id}-${index}`}
        role="row"
        aria-rowindex={index + 2}
        aria-selected={isTicked}
        className={['row', ...states].filter(Boolean).join(' ')}
        style={{ top: index * ROW_HEIGHT, userSelect: ticks && 'none' }}
        onClick={(event) => handleClick(index, event)}
        onDoubleClick={() => ticks && onOpen?.(row)}
      >
        {ticks && (
          <div role="gridcell" className="tick" onDoubleClick={(event) => event.stopPropagation()}>
            <Checkbox
              checked={isTicked}
              tabIndex={-1}
              slotProps={{ input: { 'aria-label': `Select ${cellText(columns[0], row)}` } }}
              onClick={(event) => {
                event.stopPropagation();
                toggle(index);
                scroller.current?.focus();
              }}
            />
          </div>
        )}
        {columns.map((column) => (
          <div
            key={column.title}
            role="gridcell"
            className={column.numeric ? 'numeric' : undefined}
            title={column.tooltip?.(row) ?? (column.render ? undefined : cellText(column, row))}
          >
            {column.render ? column.render(row) : cellText(column, row)}
          </div>
        ))}
      </div>
    );
  }

  return (
    <Paper
      ref={scroller}
      variant="outlined"
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={sorted.length + (totals ? 2 : 1)}
      aria-multiselectable={Boolean(ticks)}
      aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
      sx={dataTableStyles([...(ticks ? ['36px'] : []), ...columns.map(({ width }) => width)])}
      onKeyDown={handleKey}
    >
      <div role="row" className="head">
        {ticks && (
          <div role="columnheader" className="tick">
            <Checkbox
              checked={tickedCount > 0 && tickedCount === rows.length}
              indeterminate={tickedCount > 0 && tickedCount < rows.length}
              slotProps={{ input: { 'aria-label': 'Select every row' } }}
              onChange={() => ticks.onChange(new Set(tickedCount < rows.length ? rows.map(keyOf) : []))}
            />
          </div>
        )}
        {columns.map((column) => {
          const direction = column.title === sort?.title ? (sort.descending ? 'desc' : 'asc') : undefined;
          return (
            <div
              key={column.title}
              role="columnheader"
              aria-sort={direction && `${direction}ending`}
              className={column.numeric ? 'numeric' : undefined}
            >
              {column.title && (
                <TableSortLabel active={Boolean(direction)} direction={direction} onClick={() => sortBy(column)}>
                  {column.title}
                </TableSortLabel>
              )}
            </div>
          );
        })}
      </div>
      <div role="rowgroup" style={{ position: 'relative', height: sorted.length * ROW_HEIGHT }}>
        {virtualizer.getVirtualItems().map(({ index }) => renderRow(index))}
      </div>
      {totals && (
        <div role="row" className="totals" aria-rowindex={sorted.length + 2}>
          {columns.map(({ title, numeric }, index) => (
            <div key={title} role="gridcell" className={numeric ? 'numeric' : undefined} title={totals[index]}>
              {totals[index]}
            </div>
          ))}
        </div>
      )}
      {sorted.length === 0 && (
        <Typography color="textSecondary" sx={{ p: 3, textAlign: 'center' }}>
          {empty}
        </Typography>
      )}
    </Paper>
  );
}
