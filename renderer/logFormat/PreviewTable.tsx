import { Paper, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import type { PreviewLine } from '../../shared/contract/formats.ts';
import { PREVIEW_FIELDS, PREVIEW_TITLES, previewCell } from '../../shared/formatPreview.ts';

const CELL = {
  px: 0.75,
  maxWidth: 150,
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
  fontSize: 12,
};

function Cells({ line, timeZone }: { line: PreviewLine; timeZone: string }): ReactNode {
  if ('problem' in line) {
    return (
      <TableCell colSpan={PREVIEW_FIELDS.length} sx={{ color: 'error.main' }}>
        Malformed: {line.problem}
      </TableCell>
    );
  }
  return PREVIEW_FIELDS.map((field) => {
    const text = previewCell(line.hit, field, timeZone);
    return (
      <TableCell key={field} title={text}>
        {text}
      </TableCell>
    );
  });
}

export function PreviewTable({ lines, timeZone }: { lines: PreviewLine[]; timeZone: string }): ReactNode {
  return (
    <Paper variant="outlined" tabIndex={0} sx={{ flex: 1, minHeight: 96, overflow: 'auto' }}>
      <Table stickyHeader size="small" aria-label="Parsed lines" sx={{ 'td, th': CELL }}>
        <TableHead>
          <TableRow>
            {['No.', ...Object.values(PREVIEW_TITLES)].map((title) => (
              <TableCell key={title} sx={{ fontWeight: 600, bgcolor: 'background.paper' }}>
                {title}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {lines.map((line) => (
            <TableRow key={line.number}>
              <TableCell>{line.number}</TableCell>
              <Cells line={line} timeZone={timeZone} />
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Paper>
  );
}
