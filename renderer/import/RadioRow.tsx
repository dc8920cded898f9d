import { FormControlLabel, Radio, RadioGroup, Stack, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';

interface Props<Value extends string> {
  label: string;
  value: Value;
  options: Record<Value, string>;
  onChange: (value: Value) => void;
}

export function RadioRow<Value extends string>({ label, value, options, onChange }: Props<Value>): ReactNode {
  const labelId = useId();
  return (
    <Stack direction="row" sx={{ alignItems: 'center', minHeight: 36, flexShrink: 0 }}>
      <Typography id={labelId} color="textSecondary" sx={{ width: 116 }}>
        {label}
      </Typography>
      <RadioGroup row aria-labelledby={labelId} value={value} onChange={(_event, chosen) => onChange(chosen as Value)}>
        {Object.entries<string>(options).map(([option, text]) => (
          <FormControlLabel key={option} value={option} control={<Radio />} label={text} />
        ))}
      </RadioGroup>
    </Stack>
  );
}
