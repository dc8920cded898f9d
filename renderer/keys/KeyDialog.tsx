import { Stack, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { DEFAULT_CLAIM, KEY_KIND_LABELS, type KeyChange, type KeyKind } from '../../shared/contract/keys.ts';
import { settingsSchema } from '../../shared/settings.ts';
import { isTicketCookie } from '../../shared/ticketSettings.ts';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { useRequest } from '../app/useRequest.ts';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { SecretField } from './SecretField.tsx';

const KINDS = Object.entries(KEY_KIND_LABELS) as [KeyKind, string][];
const HELP: Record<KeyKind, string> = {
  machineKey: 'Paste the <machineKey> element, or the whole web.config. Only its two keys are kept.',
  jwe: 'Paste the key as hex, base64, plain text or a JWK.',
};

export function KeyDialog({ site, changes, editing, suggestedName, onSave, onClose }: DialogProps<'key'>): ReactNode {
  const [name, setName] = useState(editing?.name ?? suggestedName);
  const [kind, setKind] = useState<KeyKind>(editing?.kind ?? 'machineKey');
  const [claim, setClaim] = useState(editing?.claim ?? DEFAULT_CLAIM);
  const [text, setText] = useState('');
  const [typedCookie, setTypedCookie] = useState<string>();
  const checked = useRequest('keys.check', text.trim() === '' ? null : { kind, text });
  const cookie = typedCookie ?? checked.value?.cookieName ?? '';
  const cookieName = cookie.trim();
  const cookieProblem =
    cookieName && settingsSchema.shape.ticketCookies.safeParse([cookieName]).error?.issues[0].message;
  const cookieHelp = isTicketCookie(site.settings, cookieName)
    ? 'It is already among the ticket cookie names.'
    : 'It will be added to the ticket cookie names. Leave it empty to add none.';
  const lacksClaim = kind === 'jwe' && claim.trim() === '';
  const hasKey = editing !== undefined || (checked.value !== undefined && !checked.loading);

  async function save(): Promise<void> {
    const newClaim = kind === 'jwe' && claim !== editing?.claim ? claim : undefined;
    const change: KeyChange = editing
      ? { action: 'edit', name: editing.name, newName: name, claim: newClaim }
      : { action: 'add', name, kind, text, claim: newClaim };
    await request('keys.list', { siteId: site.id, changes: [...changes, change] });
    onSave(change, cookieName);
  }

  return (
    <FormDialog
      title={editing ? 'Edit Key' : 'Add Key'}
      width={editing ? 460 : 600}
      canSubmit={hasKey && name.trim() !== '' && !lacksClaim && !cookieProblem}
      onSubmit={save}
      onClose={onClose}
    >
      <Stack direction="row" spacing={2}>
        <TextField
          label="Label"
          autoFocus={editing !== undefined}
          value={name}
          sx={{ flex: 1 }}
          onChange={(event) => setName(event.target.value)}
        />
        {!editing && <Choice label="Kind" value={kind} options={KINDS} sx={{ flex: 1 }} onChange={setKind} />}
      </Stack>
      {!editing && (
        <SecretField
          label="Key"
          autoFocus
          value={text}
          error={checked.error !== undefined}
          helperText={checked.error ?? HELP[kind]}
          onChange={setText}
        />
      )}
      {kind === 'jwe' && (
        <TextField
          label="Claim that holds the user ID"
          value={claim}
          error={lacksClaim}
          onChange={(event) => setClaim(event.target.value)}
        />
      )}
      {!editing && (
        <TextField
          label="Cookie that holds the ticket"
          value={cookie}
          error={Boolean(cookieProblem)}
          helperText={cookieProblem || cookieHelp}
          onChange={(event) => setTypedCookie(event.target.value)}
        />
      )}
    </FormDialog>
  );
}
