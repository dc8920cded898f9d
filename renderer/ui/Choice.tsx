import { MenuItem, TextField, type TextFieldProps } from '@mui/material';
import type { ReactNode } from 'react';

interface Props<Value> extends Pick<TextFieldProps, 'label' | 'helperText' | 'sx' | 'disabled'> {
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
}

/** A labelled drop-down. */
export function Choice<Value extends string | number>({ options, onChange, ...field }: Props<Value>): ReactNode {
  return (
    <TextField select {...field} onChange={(event) => onChange(event.target.value as Value)}>
      {options.map(([value, label]) => (
        <MenuItem key={value} value={value}>
          {label}
        </MenuItem>
      ))}
    </TextField>
  );
}
