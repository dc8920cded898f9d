import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Button, Divider, ListItemText, Menu, MenuItem } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { ExportFormat } from '../../shared/contract/exports.ts';
import type { ReportRequest } from '../../shared/contract/reports.ts';
import { REPORTS } from '../../shared/reports.ts';
import { request } from '../api.ts';
import { showError, showSuccess } from '../app/store.ts';
import { ParquetExportButton } from '../parquet/ParquetExportButton.tsx';
import { fileName, plural } from '../ui/format.ts';

const CHOICES = [
  { format: 'html', purpose: 'exportReportHtml', label: 'Web page', help: 'One HTML file, with the chart' },
  { format: 'csv', purpose: 'exportReportCsv', label: 'CSV', help: 'For a spreadsheet' },
  { format: 'json', purpose: 'exportReportJson', label: 'JSON', help: 'For a script' },
] as const satisfies { format: ExportFormat; purpose: string; label: string; help: string }[];

async function exportReport(report: ReportRequest, { format, purpose }: (typeof CHOICES)[number]): Promise<void> {
  const file = await request('app.chooseFile', { purpose, name: REPORTS[report.name].title });
  if (file === null) return;
  const { rowCount } = await request('exports.report', { ...report, limit: undefined, format, file });
  showSuccess(`Exported ${plural(rowCount, 'row')} to ${fileName(file)}.`);
}

export function ExportMenu({ report }: { report: ReportRequest | null }): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [busy, setBusy] = useState(false);

  function choose(choice: (typeof CHOICES)[number]): void {
    setAnchor(null);
    setBusy(true);
    exportReport(report!, choice)
      .catch(showError)
      .finally(() => setBusy(false));
  }

  return (
    <>
      <Button
        aria-haspopup="menu"
        disabled={!report}
        loading={busy}
        startIcon={<FileDownloadOutlined />}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        Export
      </Button>
      <Menu open={Boolean(anchor)} anchorEl={anchor} onClose={() => setAnchor(null)}>
        {CHOICES.map((choice) => (
          <MenuItem key={choice.format} onClick={() => choose(choice)}>
            <ListItemText primary={choice.label} secondary={choice.help} />
          </MenuItem>
        ))}
        <Divider />
        {report && (
          <ParquetExportButton
            filter={{ siteId: report.siteId, applicationId: report.applicationId, from: report.from, to: report.to }}
            onClick={() => setAnchor(null)}
          />
        )}
      </Menu>
    </>
  );
}
