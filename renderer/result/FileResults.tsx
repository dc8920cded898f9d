import { Box, Button, Paper, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { FileResult, ImportResult } from '../../shared/imports.ts';
import { formatCount, plural, shortPaths } from '../ui/format.ts';
import { ExpandingRow } from './ExpandingRow.tsx';
import { FigureList } from './FigureList.tsx';

const FILES_AT_A_TIME = 50;

function resultText({ status, lines }: FileResult): string {
  return { imported: plural(lines, 'line'), unchanged: 'Nothing new', skipped: 'Skipped', failed: 'Failed' }[status];
}

function urgency({ status, malformed }: FileResult): number {
  return { failed: 4, skipped: 2, imported: malformed.length > 0 ? 3 : 1, unchanged: 0 }[status];
}

function FileRow({ file, name }: { file: FileResult; name: string }): ReactNode {
  const { path, format, status, message, malformed } = file;
  const notes = malformed.map(({ line, reason }) => `Line ${formatCount(line)}: ${reason}`);
  return (
    <ExpandingRow
      label={name}
      details={<FigureList label={`${name} in detail`} rows={[message ?? path, ...notes].map((note) => [note])} />}
      summary={
        <>
          <Box sx={{ flex: 1, overflowWrap: 'anywhere' }}>{name}</Box>
          {malformed.length > 0 && <Box sx={{ mx: 2, color: 'warning.main' }}>has malformed lines</Box>}
          <Box sx={{ color: 'text.secondary' }}>{format}</Box>
          <Box sx={{ width: 130, textAlign: 'right', color: status === 'failed' ? 'error.main' : undefined }}>
            {resultText(file)}
          </Box>
        </>
      }
    />
  );
}

export function FileResults({ files, unlistedFiles = 0 }: Pick<ImportResult, 'files' | 'unlistedFiles'>): ReactNode {
  const [limit, setLimit] = useState(FILES_AT_A_TIME);
  if (files.length === 0) return null;
  const shorten = shortPaths(files);
  return (
    <Paper variant="outlined" sx={{ p: 1 }}>
      <Typography variant="h2" sx={{ px: 1, py: 0.5 }}>
        {plural(files.length + unlistedFiles, 'file')}
      </Typography>
      {files
        .toSorted((a, b) => urgency(b) - urgency(a))
        .slice(0, limit)
        .map((file, index) => (
          <FileRow key={index} file={file} name={shorten(file.path)} />
        ))}
      {limit < files.length && <Button onClick={() => setLimit(limit * 5)}>Show more</Button>}
      {unlistedFiles > 0 && (
        <Typography variant="body2" color="textSecondary" sx={{ px: 1, py: 0.5 }}>
          The history leaves out {plural(unlistedFiles, 'file')} that had nothing new.
        </Typography>
      )}
    </Paper>
  );
}
