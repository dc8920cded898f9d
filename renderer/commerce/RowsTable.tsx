import { Paper, Table, TableBody, TableCell, TableHead, TableRow, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { CsvPreview } from '../../shared/commerce.ts';

interface Props extends Pick<CsvPreview, 'titles' | 'rows'> {
  label: string;
  empty?: string;
  height?: number;
}

const CELL = { px: 1, py: 0.5, fontSize: 12 };
const ONE_LINE = { maxWidth: 290, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };

/** Rows of a CSV file by line number: their values, or why they are left out. */
export function RowsTable({ label, titles, rows, empty, height }: Props): ReactNode {
  const align = (at: number): 'right' | 'left' => (titles[at] === 'Total' ? 'right' : 'left');
  return (
    <Paper variant="outlined" tabIndex={0} sx={{ height, minHeight: 56, maxHeight: 300, overflow: 'auto' }}>
      {rows.length === 0 ? (
        <Typography color="textSecondary" sx={{ display: 'grid', placeItems: 'center', height: '100%' }}>
          {empty}
        </Typography>
      ) : (
        <Table
          stickyHeader
          aria-label={label}
          sx={{ 'td, th': CELL, th: { fontWeight: 600, bgcolor: 'background.paper' } }}
        >
          <TableHead>
            <TableRow>
              <TableCell width={56}>Line</TableCell>
              {titles.map((title, at) => (
                <TableCell key={title} align={align(at)} title={title} sx={ONE_LINE}>
                  {title}
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.map((row) => (
              <TableRow key={row.line}>
                <TableCell sx={{ color: 'text.secondary' }}>{row.line}</TableCell>
                {'reason' in row ? (
                  <TableCell colSpan={titles.length} sx={{ color: 'error.main', overflowWrap: 'anywhere' }}>
                    {row.reason}
                  </TableCell>
                ) : (
                  row.cells.map((cell, at) => (
                    <TableCell key={at} align={align(at)} title={cell ?? undefined} sx={ONE_LINE}>
                      {cell ?? '–'}
                    </TableCell>
                  ))
                )}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      )}
    </Paper>
  );
}
