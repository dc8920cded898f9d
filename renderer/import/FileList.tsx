import { Button, Chip, CircularProgress, Typography, type ChipProps } from '@mui/material';
import type { ReactNode } from 'react';
import type { LogFileInfo } from '../../shared/imports.ts';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { fileName, formatBytes, formatCount, formatSpan, plural, shortPaths } from '../ui/format.ts';
import { Messages } from '../ui/Messages.tsx';
import { Toolbar } from '../ui/Toolbar.tsx';
import { chooseLogs, useImport } from './store.ts';
import type { ChosenFiles } from './useChosenFiles.ts';

const STATES: Record<LogFileInfo['state'], Pick<ChipProps, 'label' | 'color'>> = {
  new: { label: 'New', color: 'primary' },
  grown: { label: 'Grown', color: 'info' },
  imported: { label: 'Imported' },
  unreadable: { label: 'Unreadable', color: 'error' },
};

/** The name comes first, so that it is the folder that a narrow column cuts off. */
function NameAndFolder({ path }: { path: string }): ReactNode {
  const name = fileName(path);
  return (
    <>
      {name}{' '}
      <Typography variant="caption" color="textSecondary">
        {path.slice(0, -name.length)}
      </Typography>
    </>
  );
}

function columnsFor(files: LogFileInfo[], timeZone: string): Column<LogFileInfo>[] {
  const shorten = shortPaths(files);
  return [
    {
      title: 'File',
      width: '1fr',
      value: ({ path }) => shorten(path),
      render: ({ path }) => <NameAndFolder path={shorten(path)} />,
      tooltip: ({ path }) => path,
    },
    { title: 'Format', width: '150px', value: ({ format }) => format },
    {
      title: 'Size',
      width: '80px',
      numeric: true,
      value: ({ size }) => size,
      render: ({ size, problem }) => (problem && size === 0 ? '–' : formatBytes(size)),
    },
    {
      title: 'Time span',
      width: '256px',
      value: ({ firstTime }) => firstTime,
      render: (file) => formatSpan(file, timeZone) || '–',
    },
    {
      title: 'State',
      width: '108px',
      value: ({ state }) => state,
      render: ({ state }) => <Chip {...STATES[state]} />,
      tooltip: ({ problem }) => problem ?? '',
    },
  ];
}

export function FileList({ chosen, timeZone }: { chosen: ChosenFiles; timeZone: string }): ReactNode {
  const { files, ticked, loading } = chosen;
  const hasPaths = useImport((state) => state.paths.length > 0);
  const bytes = ticked.reduce((sum, { size }) => sum + size, 0);
  const problems = ticked.flatMap(({ path, problem }) => (problem ? `${fileName(path)}: ${problem}` : []));
  const whenEmpty = hasPaths ? 'There are no files in what you chose.' : 'Add log files or folders, or drop them here.';
  return (
    <>
      <Toolbar
        buttons={
          <>
            <Button variant="outlined" onClick={() => chooseLogs('files')}>
              Add files
            </Button>
            <Button variant="outlined" onClick={() => chooseLogs('folders')}>
              Add folders
            </Button>
            <Button disabled={!hasPaths} onClick={() => useImport.setState({ paths: [], unticked: new Set() })}>
              Clear
            </Button>
          </>
        }
      >
        <Typography variant="h2">Logs</Typography>
        {files.length > 0 && (
          <Typography variant="body2" color="textSecondary">
            {formatCount(ticked.length)} of {plural(files.length, 'file')}, {formatBytes(bytes)}
          </Typography>
        )}
        {loading && <CircularProgress size={14} aria-label="Reading the files" />}
      </Toolbar>
      <DataTable
        label="Log files"
        rows={files}
        columns={columnsFor(files, timeZone)}
        keyOf={({ path }) => path}
        empty={loading ? 'Reading the files…' : whenEmpty}
        ticks={{
          mode: 'check',
          keys: new Set(ticked.map(({ path }) => path)),
          onChange: (keys) => useImport.setState({ unticked: new Set(files.map(({ path }) => path)).difference(keys) }),
        }}
      />
      <Messages severity="warning" messages={problems} />
    </>
  );
}
