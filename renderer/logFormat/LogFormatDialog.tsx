import { Alert, Button, TextField, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { MAX_PASTED_CHARACTERS, type FormatPreview } from '../../shared/contract/formats.ts';
import { fittingLines, summarizePreview } from '../../shared/formatPreview.ts';
import { settingsSchema } from '../../shared/settings.ts';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { showError } from '../app/store.ts';
import { useRequest } from '../app/useRequest.ts';
import { fileName } from '../ui/format.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Toolbar } from '../ui/Toolbar.tsx';
import { PreviewTable } from './PreviewTable.tsx';

const CODE = { fontFamily: 'monospace', fontSize: 12.5 };

function Verdict({ preview, timeZone }: { preview?: FormatPreview; timeZone: string }): ReactNode {
  if (preview?.formatProblem) return <Alert severity="info">The lines are parsed once the format can be used.</Alert>;
  if (preview?.sampleProblem) return <Alert severity="warning">{preview.sampleProblem}</Alert>;
  if (!preview?.readAs) return <Alert severity="info">Choose a log or paste some lines, to see them parsed.</Alert>;
  const allFit = fittingLines(preview) === preview.lines.length;
  return <Alert severity={allFit ? 'success' : 'warning'}>{summarizePreview(preview, timeZone)}</Alert>;
}

export function LogFormatDialog({ site, path: firstPath, onSave, onClose }: DialogProps<'logFormat'>): ReactNode {
  const { timeZone } = site.settings;
  const [logFormat, setLogFormat] = useState(site.settings.logFormat);
  const [path, setPath] = useState(firstPath);
  const [text, setText] = useState('');
  const question = { siteId: site.id, settings: { ...site.settings, logFormat } };
  const sample = path ? { path } : text.trim() ? { text } : null;
  const { value: preview, error } = useRequest('formats.preview', { ...question, sample });

  async function save(): Promise<void> {
    // The preview may be a keystroke behind.
    const { formatProblem } = await request('formats.preview', { ...question, sample: null });
    if (formatProblem) throw new Error(formatProblem);
    await onSave(logFormat.trim());
  }

  function chooseLog(): void {
    request('app.chooseLogs', { kind: 'files' }).then(([chosen]) => chosen && setPath(chosen), showError);
  }

  return (
    <FormDialog
      title="Custom Log Format"
      width={980}
      height={660}
      canSubmit={!preview?.formatProblem}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label="Log format"
        autoFocus
        multiline
        rows={3}
        value={logFormat}
        placeholder={'LogFormat "%h %l %u %t \\"%r\\" %>s %b" common'}
        error={Boolean(preview?.formatProblem)}
        helperText={
          preview?.formatProblem ??
          'A #Fields line, an Apache LogFormat or an nginx log_format: the whole directive, or just its string. Empty for none.'
        }
        slotProps={{
          inputLabel: { shrink: true },
          htmlInput: { style: CODE, spellCheck: false, maxLength: settingsSchema.shape.logFormat.maxLength },
        }}
        onChange={(event) => setLogFormat(event.target.value)}
      />
      <Toolbar
        buttons={
          <>
            {path && <Button onClick={() => setPath(undefined)}>Paste lines instead</Button>}
            <Button variant="outlined" onClick={chooseLog}>
              Choose a log
            </Button>
          </>
        }
      >
        <Typography variant="h2" noWrap title={path}>
          {path ? `First lines of ${fileName(path)}` : 'Try it on'}
        </Typography>
      </Toolbar>
      {!path && (
        <TextField
          label="Log lines"
          multiline
          rows={3}
          value={text}
          slotProps={{ htmlInput: { style: CODE, spellCheck: false, maxLength: MAX_PASTED_CHARACTERS } }}
          onChange={(event) => setText(event.target.value)}
        />
      )}
      {error ? <Alert severity="error">{error}</Alert> : <Verdict preview={preview} timeZone={timeZone} />}
      <PreviewTable lines={preview?.lines ?? []} timeZone={timeZone} />
    </FormDialog>
  );
}
