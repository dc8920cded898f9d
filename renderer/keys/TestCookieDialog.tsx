import { Alert, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { whyTicketIsIgnored } from '../../shared/ticketSettings.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { useRequest } from '../app/useRequest.ts';
import { DialogFrame } from '../ui/DialogFrame.tsx';
import { SecretField } from './SecretField.tsx';

export function TestCookieDialog({ site, changes, onClose }: DialogProps<'testCookie'>): ReactNode {
  const [cookie, setCookie] = useState('');
  const { value, error } = useRequest('keys.test', cookie.trim() === '' ? null : { siteId: site.id, changes, cookie });
  const problem = value?.key && whyTicketIsIgnored(site.settings, value.cookieName);
  return (
    <DialogFrame
      title="Test a Cookie"
      width={600}
      buttons={
        <Button type="submit" variant="contained">
          Close
        </Button>
      }
      onSubmit={onClose}
      onClose={onClose}
    >
      <SecretField
        label="Cookie"
        autoFocus
        value={cookie}
        helperText="Paste a ticket, name=value or a whole cookie field. It is not stored."
        onChange={setCookie}
      />
      {error && <Alert severity="error">{error}</Alert>}
      {value && (
        <Alert severity={value.registeredId ? 'success' : 'warning'} sx={{ overflowWrap: 'anywhere' }}>
          {value.message}
        </Alert>
      )}
      {problem && <Alert severity="warning">{problem}</Alert>}
    </DialogFrame>
  );
}
