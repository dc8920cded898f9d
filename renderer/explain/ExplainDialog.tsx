import { Alert, Button, Stack, Tab, Tabs, TextField, Typography, type TextFieldProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { ExplainRequest } from '../../shared/contract/preview.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { useApp } from '../app/store.ts';
import { useRequest } from '../app/useRequest.ts';
import { DialogFrame } from '../ui/DialogFrame.tsx';
import { ExplanationView } from './ExplanationView.tsx';

const EMPTY = { line: '', url: '', address: '', agent: '', method: 'GET', status: '200' };
type Mode = 'line' | 'url';

const isStatus = (text: string): boolean => /^\s*(?:[1-9]\d\d)?\s*$/.test(text);

function hitOf(mode: Mode, { line, status, ...parts }: typeof EMPTY): ExplainRequest['hit'] | null {
  if (mode === 'line') return line.trim() ? { line } : null;
  const isGiven = [parts.url, parts.address, parts.agent].some((text) => text.trim());
  return isGiven && isStatus(status) ? { ...parts, status: Number(status) || undefined } : null;
}

export function ExplainDialog({ onClose }: DialogProps<'explain'>): ReactNode {
  // The saved site, so that the answer follows an edit of the rule.
  const site = useApp((state) => state.site)!;
  const [mode, setMode] = useState<Mode>('line');
  const [form, setForm] = useState(EMPTY);
  const hit = hitOf(mode, form);
  const { value, error } = useRequest('excludes.explain', hit && { siteId: site.id, hit });

  const field = (key: keyof typeof EMPTY, label: string): TextFieldProps => ({
    label,
    value: form[key],
    slotProps: { htmlInput: { spellCheck: false } },
    onChange: (event) => setForm({ ...form, [key]: event.target.value }),
  });

  return (
    <DialogFrame
      title="Explain a Hit"
      width={800}
      height={620}
      buttons={
        <Button variant="outlined" onClick={onClose}>
          Close
        </Button>
      }
      onSubmit={() => {}}
      onClose={onClose}
    >
      <Tabs
        value={mode}
        sx={{ mt: -1, flexShrink: 0, borderBottom: 1, borderColor: 'divider' }}
        onChange={(_event, chosen) => setMode(chosen)}
      >
        <Tab value="line" label="Log line" />
        <Tab value="url" label="URL, address and agent" />
      </Tabs>
      <Stack key={mode} spacing={1.75} sx={{ height: 96, flexShrink: 0 }}>
        {mode === 'line' ? (
          <TextField {...field('line', 'Log line')} autoFocus multiline rows={4} />
        ) : (
          <>
            <Stack direction="row" spacing={1.5}>
              <TextField {...field('url', 'URL')} autoFocus placeholder="/shop/cart.aspx?id=4" sx={{ flex: 1 }} />
              <TextField {...field('method', 'Method')} sx={{ width: 100 }} />
              <TextField {...field('status', 'Status')} error={!isStatus(form.status)} sx={{ width: 80 }} />
            </Stack>
            <Stack direction="row" spacing={1.5}>
              <TextField {...field('address', 'Client address')} sx={{ width: 200 }} />
              <TextField {...field('agent', 'User agent')} sx={{ flex: 1 }} />
            </Stack>
          </>
        )}
      </Stack>
      {error && <Alert severity="error">{error}</Alert>}
      {value && <ExplanationView explanation={value} site={site} />}
      {!hit && (
        <Typography color="textSecondary" sx={{ m: 'auto', maxWidth: 460, textAlign: 'center' }}>
          {mode === 'line'
            ? "Paste a line to see what today's rules make of it. For a W3C log that has not been imported, paste its #Fields line too. Nothing is stored."
            : isStatus(form.status)
              ? "Give a URL, an address or an agent to see what today's rules make of it."
              : 'A status has three digits, such as 200.'}
        </Typography>
      )}
    </DialogFrame>
  );
}
