import { Alert, Button, TextField, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { IisResult, IisSite } from '../../shared/contract/iis.ts';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { refresh } from '../app/store.ts';
import { useRequest } from '../app/useRequest.ts';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { DialogFrame } from '../ui/DialogFrame.tsx';
import { Messages } from '../ui/Messages.tsx';
import { useAction } from '../ui/useAction.ts';
import { BINDINGS_COLUMN, LOG_FOLDER_COLUMN } from './serverColumns.tsx';

const TITLE = 'Read from IIS';

const COLUMNS: Column<IisSite>[] = [
  { title: 'IIS site', width: '2.5fr', value: ({ name }) => name },
  BINDINGS_COLUMN,
  { title: 'Applications', width: '2.5fr', value: ({ roots }) => roots.join(' · ') },
  LOG_FOLDER_COLUMN,
];

function Outcome({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactNode {
  const close = (
    <Button type="submit" variant="contained" autoFocus>
      Close
    </Button>
  );
  return (
    <DialogFrame title={TITLE} width={680} buttons={close} onSubmit={onClose} onClose={onClose}>
      {children}
    </DialogFrame>
  );
}

export function IisDialog({ site, path, onClose }: DialogProps<'iis'>): ReactNode {
  const listed = useRequest('iis.list', { path });
  const [ticked, setTicked] = useState<Set<string>>();
  const [machine, setMachine] = useState('');
  const [result, setResult] = useState<IisResult>();
  const { busy, error, attempt } = useAction();
  const sites = listed.value ?? [];
  const webSites = sites.filter(({ bindings }) => bindings.length > 0);
  const keys = ticked ?? new Set(webSites.length === 1 ? [webSites[0].name] : []);
  const notes = sites
    .filter(({ name, bindings }) => keys.has(name) || bindings.length === 0)
    .flatMap((each) => each.notes.map((note) => `${each.name}: ${note}`));

  async function read(): Promise<void> {
    const answer = await request('iis.read', { siteId: site.id, path, names: [...keys], machine });
    await refresh();
    setResult(answer);
  }

  if (result) {
    return (
      <Outcome onClose={onClose}>
        <Messages severity="success" messages={result.changes.length > 0 ? result.changes : ['Nothing has changed.']} />
        <Messages severity="warning" messages={result.notes} />
      </Outcome>
    );
  }
  if (listed.error) {
    return (
      <Outcome onClose={onClose}>
        <Alert severity="error">{listed.error}</Alert>
      </Outcome>
    );
  }
  return (
    <DialogFrame
      title={TITLE}
      width={920}
      height={560}
      onSubmit={() => void attempt(read)}
      onClose={onClose}
      buttons={
        <>
          <Button type="submit" variant="contained" disabled={keys.size === 0} aria-busy={busy}>
            OK
          </Button>
          <Button variant="outlined" onClick={onClose}>
            Cancel
          </Button>
        </>
      }
    >
      <Typography variant="body2" color="textSecondary">
        Each ticked IIS site becomes a web server of “{site.name}”, or updates the one that it became before. Their hits
        are counted together; to count an IIS site apart, read it into a site of its own.
      </Typography>
      <DataTable
        label="IIS sites"
        rows={webSites}
        columns={COLUMNS}
        keyOf={({ name }) => name}
        ticks={{ mode: 'check', keys, onChange: setTicked }}
        empty={listed.loading ? 'Reading…' : 'The file has no web sites.'}
      />
      <Messages severity="info" messages={notes} />
      <TextField
        label="Machine"
        value={machine}
        helperText="Optional: the computer that the file is from. It keeps the servers of a farm apart."
        slotProps={{ htmlInput: { maxLength: 63 } }}
        onChange={(event) => setMachine(event.target.value)}
      />
      {error && <Alert severity="error">{error}</Alert>}
    </DialogFrame>
  );
}
