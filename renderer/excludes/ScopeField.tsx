import { Button, FormControlLabel, FormHelperText, Paper, Radio, RadioGroup, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { Application, Scope } from '../../shared/site.ts';
import { Tick } from '../ui/Tick.tsx';

interface Props {
  applications: Application[];
  value: Scope;
  onChange: (scope: Scope) => void;
}

export function ScopeField({ applications, value, onChange }: Props): ReactNode {
  const allIds = applications.map(({ id }) => id);
  const ticked = value ?? allIds;
  const isAll = value === null;
  return (
    <Stack spacing={0.5}>
      <RadioGroup
        aria-label="Applications"
        value={isAll ? 'all' : 'selected'}
        onChange={() => onChange(isAll ? [] : null)}
      >
        <FormControlLabel value="all" control={<Radio />} label="All applications within a site" />
        <FormControlLabel value="selected" control={<Radio />} label="Selected applications within a site" />
      </RadioGroup>
      <Paper variant="outlined" component={Stack} sx={{ ml: 3, px: 1.5, py: 0.5, height: 132, overflow: 'auto' }}>
        {applications.map(({ id, name, host, root }) => (
          <Tick
            key={id}
            label={`${name} (${host}${root})`}
            disabled={isAll}
            checked={ticked.includes(id)}
            onChange={(checked) =>
              onChange(allIds.filter((other) => (other === id ? checked : ticked.includes(other))))
            }
          />
        ))}
      </Paper>
      <Stack direction="row" sx={{ ml: 3 }}>
        <Button disabled={isAll} onClick={() => onChange(allIds)}>
          Select all
        </Button>
        <Button disabled={isAll} onClick={() => onChange([])}>
          Deselect all
        </Button>
      </Stack>
      <FormHelperText sx={{ ml: 3, mt: 0, minHeight: 20 }}>
        {value?.length === 0 && 'Tick at least one application.'}
      </FormHelperText>
    </Stack>
  );
}
