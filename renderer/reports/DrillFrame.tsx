import ArrowBack from '@mui/icons-material/ArrowBack';
import { Button, Typography } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { DialogFrame } from '../ui/DialogFrame.tsx';
import { Messages } from '../ui/Messages.tsx';

interface Props {
  title: string;
  subject: string;
  note: string;
  error?: string;
  backLabel: string;
  onClose: () => void;
  children: ReactNode;
}

/** One level of a drill-down. The level below stays as it was, so the way back loses no sorting or place. */
export function DrillFrame({ title, subject, note, error, backLabel, onClose, children }: Props): ReactNode {
  const [form, setForm] = useState<HTMLFormElement | null>(null);
  useEffect(() => form?.querySelector<HTMLElement>('[role=grid]')?.focus(), [form]);
  return (
    <DialogFrame
      title={title}
      width={1180}
      height={720}
      formRef={setForm}
      onClose={onClose}
      onSubmit={onClose}
      buttons={
        <>
          <Typography variant="body2" color="textSecondary" sx={{ flex: 1 }}>
            {note}
          </Typography>
          <Button type="submit" variant="outlined" startIcon={<ArrowBack />}>
            {backLabel}
          </Button>
        </>
      }
    >
      <Typography color="textSecondary" title={subject} noWrap sx={{ mt: -1, flexShrink: 0 }}>
        {subject}
      </Typography>
      <Messages severity="error" messages={error ? [error] : []} />
      {children}
    </DialogFrame>
  );
}
