import { Button, Chip, CircularProgress, Typography, type ChipProps } from '@mui/material';
import type { ReactNode } from 'react';
import type { LogFileInfo } from '../../shared/imports.ts';
import { request } from '../api.ts';
import { showError } from '../app/store.ts';
import { PasteFormatButton } from '../logFormat/PasteFormatButton.tsx';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { fileName, formatBytes, formatCount, formatSpan, plural, shortPaths } from '../ui/format.ts';
import { Messages } from '../ui/Messages.tsx';
import { Toolbar } from '../ui/Toolbar.tsx';
import { withPaths, type ImportFormProps } from './form.ts';
import type { ImportPlan } from './useImportPlan.ts';

type Props = ImportFormProps & { plan: ImportPlan };

const STATES: Record<LogFileInfo['state'], Pick<ChipProps, 'label' | 'color'>> = {
  new: { label: 'New', color: 'primary' },
  grown: { label: 'Grown', color: 'info' },
  imported: { label: 'Imported' },
  skipped: { label: 'Skipped' },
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
    {
      title: 'Format',
      width: '150px',
      value: ({ format, state }) => (state === 'skipped' ? 'Not a known log' : format),
    },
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

function whenEmpty({ form, plan }: Omit<Props, 'onChange'>): string {
  if (plan.loading) return 'Reading the files…';
  if (plan.sites.length === 0) return 'Select a site to see its logs.';
  if (form.source === 'chosen')
    return form.paths.length > 0 ? 'There are no files in what you chose.' : 'Add log files or folders.';
  if (plan.withoutFolder.length === plan.sites.length) return 'There is no log folder to look in.';
  if (plan.hidden.outOfRange > 0) return 'No new log covers this range.';
  return plan.hidden.imported > 0 ? 'Every log has been imported.' : 'The log folders are empty.';
}

/** One line, however many they are. Each row's State gives its cause. */
function skippedNote(skipped: LogFileInfo[]): string[] {
  if (skipped.length === 0) return [];
  const others = skipped.length > 1 ? ` and ${plural(skipped.length - 1, 'other file')}` : '';
  return [`${fileName(skipped[0].path)}${others} will be skipped: not a known access log.`];
}

export function FileList({ form, plan, onChange }: Props): ReactNode {
  const { files, ticked, hidden, loading, timeZone } = plan;
  const bytes = ticked.reduce((sum, { size }) => sum + size, 0);
  const skipped = ticked.filter(({ state }) => state === 'skipped');
  const problems = ticked.filter(({ state }) => state === 'unreadable');
  const totals = [
    files.length > 0 && `${formatCount(ticked.length)} of ${plural(files.length, 'file')}, ${formatBytes(bytes)}`,
    hidden.imported > 0 && `${plural(hidden.imported, 'file')} already imported`,
    hidden.outOfRange > 0 && `${plural(hidden.outOfRange, 'file')} outside the range`,
  ];

  function add(kind: 'files' | 'folders'): void {
    request('app.chooseLogs', { kind }).then(
      (paths) => paths.length > 0 && onChange(withPaths(form, paths)),
      showError,
    );
  }

  return (
    <>
      <Toolbar
        buttons={
          <>
            <Button variant="outlined" onClick={() => add('files')}>
              Add files
            </Button>
            <Button variant="outlined" onClick={() => add('folders')}>
              Add folders
            </Button>
            <Button
              disabled={form.source !== 'chosen' || form.paths.length === 0}
              onClick={() => onChange({ paths: [], unticked: new Set() })}
            >
              Clear
            </Button>
          </>
        }
      >
        <Typography variant="h2">Logs</Typography>
        <Typography variant="body2" color="textSecondary">
          {totals.filter(Boolean).join(' · ')}
        </Typography>
        {loading && <CircularProgress size={14} aria-label="Reading the files" />}
      </Toolbar>
      <DataTable
        label="Log files"
        rows={files}
        columns={columnsFor(files, timeZone)}
        keyOf={({ path }) => path}
        empty={whenEmpty({ form, plan })}
        ticks={{
          mode: 'check',
          keys: new Set(ticked.map(({ path }) => path)),
          onChange: (keys) =>
            onChange({ unticked: new Set([...form.unticked, ...files.map(({ path }) => path)]).difference(keys) }),
        }}
      />
      <Messages
        severity="warning"
        messages={problems.map(({ path, problem }) => `${fileName(path)}: ${problem}`)}
        action={<PasteFormatButton files={problems} sites={plan.sites} />}
      />
      <Messages
        severity="info"
        messages={skippedNote(skipped)}
        action={<PasteFormatButton files={skipped} sites={plan.sites} />}
      />
    </>
  );
}
