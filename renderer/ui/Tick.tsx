import { Checkbox, FormControlLabel } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  label: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Tick({ label, checked, disabled, onChange }: Props): ReactNode {
  return (
    <FormControlLabel
      label={label}
      disabled={disabled}
      sx={{ alignSelf: 'start' }}
      control={<Checkbox checked={checked} onChange={(event) => onChange(event.target.checked)} />}
    />
  );
}
