import { Box, Button, Stack, TextField, type TextFieldProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Server } from '../../shared/site.ts';
import { problemOf } from '../../shared/topology.ts';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { saveSite, showError } from '../app/store.ts';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { formOf, problemIn, serverOf, type ServerForm } from './serverForm.ts';

const LOG_TYPE_OPTIONS: [Server['logType'], string][] = [
  ['auto', 'Recognise from the file'],
  ['w3c', 'W3C Extended'],
  ['ncsa', 'NCSA (Apache, nginx)'],
  ['iis', 'Microsoft IIS'],
  ['json', 'JSON lines'],
];

const ROW = { display: 'grid', gridAutoFlow: 'column', gridAutoColumns: 'minmax(0, 1fr)', gap: 2 };

export function ServerDialog({ site, editing, onClose }: DialogProps<'server'>): ReactNode {
  const [form, setForm] = useState(() => formOf(editing));
  const others = site.servers.filter((server) => server !== editing);
  const change = (changes: Partial<ServerForm>): void => setForm((old) => ({ ...old, ...changes }));

  function bind(field: keyof ServerForm, help?: string): TextFieldProps {
    const problem = form[field] === '' ? undefined : problemIn(form, field, others);
    return {
      value: form[field],
      error: problem !== undefined,
      helperText: problem ?? help,
      spellCheck: false,
      onChange: (event) => change({ [field]: event.target.value }),
    };
  }

  async function browse(): Promise<void> {
    const logDirectory = await request('app.chooseLogFolder', { current: form.logDirectory });
    if (logDirectory) change({ logDirectory });
  }

  function save(): Promise<unknown> {
    const server = { ...serverOf(form, others), id: editing?.id };
    const servers = editing ? site.servers.map((old) => (old === editing ? server : old)) : [...others, server];
    return saveSite(site.id, { servers });
  }

  return (
    <FormDialog
      title={editing ? 'Edit Web Server' : 'Add Web Server'}
      width={720}
      canSubmit={!problemOf(() => serverOf(form, others))}
      onSubmit={save}
      onClose={onClose}
    >
      <Box sx={ROW}>
        <TextField label="Name" autoFocus {...bind('name', 'The only field that is required.')} />
        <TextField label="Machine" {...bind('machine', 'The computer that it runs on.')} />
      </Box>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'start' }}>
        <TextField label="Log folder" fullWidth {...bind('logDirectory', 'Imports read it and its subfolders.')} />
        <Button variant="outlined" sx={{ mt: 0.5 }} onClick={() => browse().catch(showError)}>
          Browse
        </Button>
      </Stack>
      <Box sx={ROW}>
        <Choice
          label="Log type"
          value={form.logType}
          options={LOG_TYPE_OPTIONS}
          onChange={(logType) => change({ logType })}
        />
        <TextField label="Log code page" {...bind('logCodePage', 'Such as utf-8, 1252 or 932.')} />
        <TextField label="URL code page" {...bind('urlCodePage', 'Of escapes such as %E9.')} />
      </Box>
      <TextField
        label="Bindings"
        multiline
        minRows={3}
        maxRows={5}
        {...bind(
          'bindings',
          "One a line, such as https/*:443:www.example.com. With none, every hit in its logs is this site's.",
        )}
      />
      <Box sx={ROW}>
        <TextField label="Index files" {...bind('indexFiles', "Comma-separated. Empty to use the site's.")} />
        <TextField label="Local domain" {...bind('localDomain', "Referrers from it are the site's own.")} />
      </Box>
    </FormDialog>
  );
}
