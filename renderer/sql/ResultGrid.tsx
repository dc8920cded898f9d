import { Paper, Typography, type SxProps } from '@mui/material';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useMemo, useRef, type ReactNode } from 'react';
import type { SqlPage, SqlValue } from '../../shared/contract/sql.ts';
import { dataTableStyles, ROW_HEIGHT } from '../ui/dataTableStyles.ts';
import { formatCount } from '../ui/format.ts';

const PIXELS_PER_CHARACTER = 7.6;
const CELL_PADDING = 24;
const WIDEST_COLUMN = 420;

const textOf = (value: SqlValue): string => String(value ?? 'NULL');

function trackFor(characters: number): string {
  return `${Math.min(Math.ceil(characters * PIXELS_PER_CHARACTER) + CELL_PADDING, WIDEST_COLUMN)}px`;
}

function layOut({ columns, rows, offset }: SqlPage): { styles: SxProps; classes: (string | undefined)[] } {
  const lengths = columns.map((name, index) =>
    rows.reduce((longest, row) => Math.max(longest, textOf(row[index]).length), name.length + 1),
  );
  const tracks = [formatCount(offset + rows.length).length, ...lengths].map(trackFor);
  const own = {
    '& [role=row]': { minWidth: tracks.reduce((width, track) => width + parseInt(track), 0) },
    '.faint': { color: 'text.secondary' },
  };
  return {
    styles: { ...dataTableStyles(tracks), ...own } as SxProps,
    classes: columns.map((_, index) => (rows.some((row) => typeof row[index] === 'string') ? undefined : 'numeric')),
  };
}

/** Not a DataTable: sorting one page of a result would mislead, and values are shown as SQLite gives them. */
export function ResultGrid({ page }: { page: SqlPage }): ReactNode {
  const { columns, rows, offset } = page;
  const { styles, classes } = useMemo(() => layOut(page), [page]);
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- nothing here is memoized on the virtualizer
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
  });

  return (
    <Paper ref={scroller} variant="outlined" role="table" tabIndex={0} aria-label="Result" sx={styles}>
      <div role="row" className="head">
        <div role="columnheader" aria-label="Row" />
        {columns.map((name, column) => (
          <div key={column} role="columnheader" className={classes[column]} title={name}>
            {name}
          </div>
        ))}
      </div>
      <div role="rowgroup" style={{ position: 'relative', height: rows.length * ROW_HEIGHT }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <div key={index} role="row" className="row" style={{ top: start }}>
            <div role="rowheader" className="numeric faint" style={{ userSelect: 'none' }}>
              {formatCount(offset + index + 1)}
            </div>
            {rows[index].map((value, column) => (
              <div key={column} role="cell" className={classes[column]} title={textOf(value)}>
                {value === null ? <i className="faint">NULL</i> : textOf(value)}
              </div>
            ))}
          </div>
        ))}
      </div>
      {rows.length === 0 && (
        <Typography color="textSecondary" sx={{ p: 3, textAlign: 'center' }}>
          The query gave no rows.
        </Typography>
      )}
    </Paper>
  );
}
