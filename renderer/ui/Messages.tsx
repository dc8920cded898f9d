import { Alert, type AlertColor } from '@mui/material';
import type { ReactNode } from 'react';

/** Any number of messages in one box, which scrolls instead of growing. */
export function Messages({ severity, messages }: { severity: AlertColor; messages: string[] }): ReactNode {
  if (messages.length === 0) return null;
  return (
    <Alert severity={severity} slotProps={{ message: { sx: { flex: 1, maxHeight: 132 } } }}>
      {[...new Set(messages)].map((message) => (
        <div key={message}>{message}</div>
      ))}
    </Alert>
  );
}
