import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FormDialog } from '../ui/FormDialog.tsx';
import type { DialogProps } from './dialogs.ts';

export function ConfirmDialog({ title, text, action, onConfirm, onClose }: DialogProps<'confirm'>): ReactNode {
  return (
    <FormDialog title={title} submitLabel={action} destructive onSubmit={onConfirm} onClose={onClose}>
      <Typography>{text}</Typography>
    </FormDialog>
  );
}
