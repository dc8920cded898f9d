import { Alert, Button, LinearProgress, Typography } from '@mui/material';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { ExportProgress, ParquetTable } from '../../shared/contract/parquet.ts';
import type { ReportFilter } from '../../shared/contract/reports.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { bridge, request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { showError, showSuccess, useApp } from '../app/store.ts';
import { RadioRow } from '../import/RadioRow.tsx';
import { DialogFrame } from '../ui/DialogFrame.tsx';
import { fileName, formatCount, formatTime, plural } from '../ui/format.ts';
import { useAction } from '../ui/useAction.ts';

function describeFilter({ name, applications, settings }: SiteConfig, filter: ReportFilter): string[] {
  const { applicationId, from, to } = filter;
  const application = applications.find(({ id }) => id === applicationId)?.name ?? 'All applications';
  const ends = [
    from !== undefined && `from ${formatTime(from, settings.timeZone)}`,
    to !== undefined && `until ${formatTime(to, settings.timeZone)}`,
  ].filter(Boolean);
  const period = ends.length > 0 ? `${ends.join(' ')} (${settings.timeZone})` : 'all dates';
  return [`${name} · ${application}`, period[0].toUpperCase() + period.slice(1)];
}

export function ParquetDialog({ filter, onClose }: DialogProps<'parquet'>): ReactNode {
  const site = useApp((state) => state.site)!;
  const [table, setTable] = useState<ParquetTable>('requests');
  const [progress, setProgress] = useState<ExportProgress | null>(null);
  const { busy, error, attempt } = useAction();
  const isClosed = useRef(false);

  useEffect(() => bridge.onEvent((event) => event.type === 'exportProgress' && setProgress(event.progress)), []);

  async function exportTable(): Promise<void> {
    setProgress(null);
    const file = await request('app.chooseFile', { purpose: 'exportParquet', name: `${site.name} ${table}` });
    if (!file || isClosed.current) return;
    const rows = await request('parquet.export', { ...filter, table, file });
    showSuccess(`Exported ${plural(rows, table.slice(0, -1))} to ${fileName(file)}.`);
    close();
  }

  /** Ending the process cancels an export, and gives back the memory of a finished one. */
  function close(): void {
    isClosed.current = true;
    request('app.stop', { lane: 'parquet' }).catch(showError);
    onClose();
  }

  return (
    <DialogFrame
      title="Export to Parquet"
      width={520}
      onClose={close}
      onSubmit={() => attempt(exportTable)}
      buttons={
        <>
          <Button autoFocus type="submit" variant="contained" disabled={busy}>
            Export…
          </Button>
          <Button onClick={close}>Cancel</Button>
        </>
      }
    >
      <Typography sx={{ whiteSpace: 'pre-line' }}>{describeFilter(site, filter).join('\n')}</Typography>
      <RadioRow
        label="A row for each"
        value={table}
        options={{ requests: 'Request', visits: 'Visit' }}
        onChange={(chosen) => busy || setTable(chosen)}
      />
      <Typography variant="body2" color="textSecondary">
        For DuckDB, ClickHouse, Spark and the like. Times in the file are in UTC.
      </Typography>
      {busy && (
        <div>
          <LinearProgress
            aria-label="Export"
            variant={progress ? 'determinate' : 'indeterminate'}
            value={progress ? (100 * progress.done) / progress.total : undefined}
          />
          <Typography variant="body2" color="textSecondary" sx={{ mt: 0.75 }}>
            {progress ? `${formatCount(progress.done)} of ${plural(progress.total, 'row')}` : 'Starting…'}
          </Typography>
        </div>
      )}
      {error && <Alert severity="error">{error}</Alert>}
    </DialogFrame>
  );
}
