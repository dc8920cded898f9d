import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import FirstPage from '@mui/icons-material/FirstPage';
import LastPage from '@mui/icons-material/LastPage';
import { IconButton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatCount, plural } from '../ui/format.ts';
import { Toolbar } from '../ui/Toolbar.tsx';
import { turnPage, type SqlResult } from './store.ts';

function describe({ offset, rows, rowCount, hasMore }: SqlResult): string {
  if (offset === 0 && !hasMore) return plural(rows.length, 'row');
  if (rows.length === 0) return 'No more rows';
  const last = formatCount(offset + rows.length);
  return `Rows ${formatCount(offset + 1)}–${last} of ${rowCount === null ? `more than ${last}` : formatCount(rowCount)}`;
}

export function Pager({ result }: { result: SqlResult }): ReactNode {
  const { offset, hasMore, milliseconds } = result;
  const steps = [
    ['First page', FirstPage, 'first', offset > 0],
    ['Previous page', ChevronLeft, -1, offset > 0],
    ['Next page', ChevronRight, 1, hasMore],
    ['Last page', LastPage, 'last', hasMore],
  ] as const;
  const buttons = steps.map(([label, Icon, to, isPossible]) => (
    <IconButton key={label} title={label} disabled={!isPossible} onClick={() => turnPage(result, to)}>
      <Icon fontSize="small" />
    </IconButton>
  ));
  return (
    <Toolbar buttons={(offset > 0 || hasMore) && buttons}>
      <Typography role="status" variant="body2" color="textSecondary">
        {describe(result)} · {formatCount(Math.round(milliseconds))} ms
      </Typography>
    </Toolbar>
  );
}
