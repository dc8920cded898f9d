import Sync from '@mui/icons-material/Sync';
import { Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { openImport, useImport } from '../import/store.ts';
import { openDialog } from './dialogs.ts';
import { useApp } from './store.ts';
import { percentDone, useTask } from './task.ts';
import { useRequest } from './useRequest.ts';

function RunningTask(): ReactNode {
  const { running, progress } = useTask();
  const isImporting = useImport((state) => state.step.name === 'running');
  if (!running) return null;
  const percent = percentDone(progress);
  const text = percent === undefined ? running : `${running}: ${Math.floor(percent)}%`;
  return (
    <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
      <Sync color="primary" sx={{ fontSize: 14 }} />
      {isImporting ? (
        <Link component="button" onClick={() => openImport()}>
          {text}
        </Link>
      ) : (
        text
      )}
    </Stack>
  );
}

export function StatusBar(): ReactNode {
  const directory = useRequest('app.workspace', {}).value?.directory;
  const isBackingUp = useApp((state) => state.isBackingUp);
  const sync = useRequest('sync.status', {}).value;
  return (
    <Stack
      component="footer"
      direction="row"
      spacing={3}
      sx={{
        gridColumn: '1 / -1',
        alignItems: 'center',
        height: 26,
        px: 1.5,
        typography: 'caption',
        whiteSpace: 'nowrap',
        color: 'text.secondary',
        bgcolor: 'background.paper',
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Typography variant="inherit" noWrap title={directory} sx={{ flex: 1 }}>
        Workspace: {directory}
      </Typography>
      {isBackingUp && <span>Backing up…</span>}
      <RunningTask />
      {sync?.inSync && <span>Warehouse in sync</span>}
      {sync?.inSync === false && (
        <Link component="button" color="inherit" onClick={() => openDialog({ type: 'synchronize' })}>
          Settings will be synchronized at the next import
        </Link>
      )}
    </Stack>
  );
}
