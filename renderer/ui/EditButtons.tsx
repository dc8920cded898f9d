import { Button } from '@mui/material';
import type { ReactNode } from 'react';

/** Add, Edit and Remove for a list. A button without a handler is disabled. */
export function EditButtons(handlers: Record<'onAdd' | 'onEdit' | 'onRemove', (() => void) | undefined>): ReactNode {
  const buttons = { Add: handlers.onAdd, Edit: handlers.onEdit, Remove: handlers.onRemove };
  return Object.entries(buttons).map(([label, handler]) => (
    <Button key={label} variant="outlined" disabled={!handler} onClick={() => handler?.()}>
      {label}
    </Button>
  ));
}
