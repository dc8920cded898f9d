import { Alert, type AlertColor } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  severity: AlertColor;
  messages: string[];
  action?: ReactNode;
}

/** Any number of messages in one box, which scrolls instead of growing. */
export function Messages({ severity, messages, action }: Props): ReactNode {
  if (messages.length === 0) return null;
  return (
    <Alert severity={severity} action={action} slotProps={{ message: { sx: { flex: 1, maxHeight: 132 } } }}>
      {[...new Set(messages)].map((message) => (
        <div key={message}>{message}</div>
      ))}
    </Alert>
  );
}
