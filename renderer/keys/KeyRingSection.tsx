import { Alert, Button, Stack, Typography } from '@mui/material';
import { use, type ReactNode } from 'react';
import type { KeyInfo } from '../../shared/contract/keys.ts';
import { whyTicketIsIgnored, withTicketCookie } from '../../shared/ticketSettings.ts';
import { sameName } from '../../shared/topology.ts';
import type { EditorProps } from '../advanced/draft.ts';
import { openDialog } from '../app/dialogs.ts';
import { useRequest } from '../app/useRequest.ts';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { EditButtons } from '../ui/EditButtons.tsx';
import { Section } from '../ui/Section.tsx';
import { useSelection } from '../ui/useSelection.ts';
import { KeyDraftContext } from './keyDraft.ts';

const NO_KEYS: KeyInfo[] = [];
const COLUMNS: Column<KeyInfo>[] = [
  { title: 'Label', width: '3fr', value: ({ name }) => name },
  { title: 'Kind', width: '2fr', value: ({ kind, claim }) => (kind === 'jwe' ? `JWE, ${claim}` : 'ASP.NET') },
];

const keyOf = ({ name }: KeyInfo): string => name;

function unusedName(keys: KeyInfo[], number = keys.length + 1): string {
  return keys.some(({ name }) => sameName(name, `Key ${number}`)) ? unusedName(keys, number + 1) : `Key ${number}`;
}

export function KeyRingSection({ site, onChange }: EditorProps): ReactNode {
  const { changes, add } = use(KeyDraftContext)!;
  const { value: keys = NO_KEYS, error } = useRequest('keys.list', { siteId: site.id, changes });
  const { selected, ticks } = useSelection(keys, keyOf);
  const unused = keys.length > 0 && whyTicketIsIgnored(site.settings, null);

  function edit(editing?: KeyInfo): void {
    openDialog({
      type: 'key',
      site,
      changes,
      editing,
      suggestedName: unusedName(keys),
      onSave(change, cookieName) {
        add(change);
        void onChange({ settings: withTicketCookie(site.settings, cookieName) });
      },
    });
  }

  function remove(): void {
    add(...selected.map(({ name }) => ({ action: 'remove' as const, name })));
    ticks.onChange(new Set());
  }

  return (
    <Section grow title="Key ring" help="Every key is tried, so keep old ones for old logs.">
      {error ? (
        <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
          {error}
        </Alert>
      ) : (
        <>
          <DataTable
            label="Key ring"
            rows={keys}
            columns={COLUMNS}
            keyOf={keyOf}
            ticks={ticks}
            empty="No keys. Add one to read user IDs from ASP.NET Forms or JWE tickets."
            onOpen={edit}
            onDelete={remove}
          />
          <Stack direction="row" spacing={1} sx={{ button: { minWidth: 0, flexGrow: 1, px: 1, whiteSpace: 'nowrap' } }}>
            <EditButtons
              onAdd={edit}
              onEdit={selected.length === 1 ? () => edit(selected[0]) : undefined}
              onRemove={selected.length > 0 ? remove : undefined}
            />
            <Button
              variant="outlined"
              disabled={keys.length === 0}
              onClick={() => openDialog({ type: 'testCookie', site, changes })}
            >
              Test a cookie
            </Button>
          </Stack>
        </>
      )}
      {unused && <Alert severity="warning">{unused}</Alert>}
      <Typography variant="body2" color="textSecondary">
        Commerce Server’s own cipher was never published, so no key opens its tickets. They still tell users apart.
      </Typography>
    </Section>
  );
}
