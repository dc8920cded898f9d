import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { Server, SiteConfig } from '../../shared/site.ts';
import { request } from '../api.ts';
import { openDialog } from '../app/dialogs.ts';
import { showError } from '../app/store.ts';
import type { Column } from '../ui/columns.ts';
import { EditableList } from '../ui/EditableList.tsx';
import { confirmRemoval } from './confirmRemoval.ts';
import { BINDINGS_COLUMN, LOG_FOLDER_COLUMN } from './serverColumns.tsx';

const COLUMNS: Column<Server>[] = [
  { title: 'Name', width: '3fr', value: ({ name }) => name },
  { title: 'Machine', width: '100px', value: ({ machine }) => machine || null },
  LOG_FOLDER_COLUMN,
  { ...BINDINGS_COLUMN, value: (server) => BINDINGS_COLUMN.value(server) ?? 'Any' },
];

async function readFromIis(site: SiteConfig): Promise<void> {
  const path = await request('app.chooseIisConfig', {});
  if (path) openDialog({ type: 'iis', site, path });
}

export function ServerList({ site }: { site: SiteConfig }): ReactNode {
  return (
    <EditableList
      title="Web servers"
      help="Where the site's logs are, and how to read them."
      rows={site.servers}
      columns={COLUMNS}
      empty="None yet. With a server's log folder, an import finds new logs by itself."
      moreButtons={
        <Button variant="outlined" onClick={() => readFromIis(site).catch(showError)}>
          Read from IIS
        </Button>
      }
      onEdit={(editing) => openDialog({ type: 'server', site, editing })}
      onRemove={(doomed) =>
        confirmRemoval(site.id, {
          kind: 'server',
          doomed,
          patch: { servers: site.servers.filter((server) => !doomed.includes(server)) },
          note: 'The log files are not touched.',
        })
      }
    />
  );
}
