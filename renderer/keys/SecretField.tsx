import { TextField, type TextFieldProps } from '@mui/material';
import type { ReactNode } from 'react';

interface Props extends Pick<TextFieldProps, 'label' | 'helperText' | 'error' | 'autoFocus'> {
  value: string;
  onChange: (text: string) => void;
}

/** A box to paste a key or a cookie into, which no spelling service sees. */
export function SecretField({ onChange, ...field }: Props): ReactNode {
  return (
    <TextField
      {...field}
      multiline
      rows={5}
      autoComplete="off"
      slotProps={{
        htmlInput: { spellCheck: false, style: { fontFamily: 'monospace', fontSize: 12, wordBreak: 'break-all' } },
      }}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
