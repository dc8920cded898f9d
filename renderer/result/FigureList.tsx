import { Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { formatCount } from '../ui/format.ts';

const FIRST_ROWS = 12;

/** Rows of a name and its figures. A long list shows its start until asked for the rest. */
export function FigureList({ label, rows }: { label: string; rows: string[][] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? rows : rows.slice(0, FIRST_ROWS);
  return (
    <>
      <Box
        component="table"
        aria-label={label}
        sx={{
          width: '100%',
          borderSpacing: 0,
          typography: 'body2',
          color: 'text.secondary',
          td: { py: 0.25, px: 0, overflowWrap: 'anywhere', verticalAlign: 'top' },
          'td + td': { width: 100, textAlign: 'right', whiteSpace: 'nowrap' },
        }}
      >
        <tbody>
          {shown.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Box>
      {shown.length < rows.length && (
        <Button sx={{ ml: -1.5 }} onClick={() => setShowsAll(true)}>
          Show all {formatCount(rows.length)}
        </Button>
      )}
    </>
  );
}
