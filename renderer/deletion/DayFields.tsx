import { Stack, TextField, Typography } from '@mui/material';
import { useId, useState, type ReactNode } from 'react';

export interface Days {
  from: string;
  to: string;
}

/** Null while neither end is filled in. */
export function periodOf({ from, to }: Days): Partial<Days> | null {
  return from.trim() || to.trim() ? { from: from.trim() || undefined, to: to.trim() || undefined } : null;
}

interface Props {
  days: Days;
  zone: string;
  problem?: string;
  onChange: (days: Days) => void;
}

/** Text fields, because a date input reports half a date as empty, which here would leave that end open. */
export function DayFields({ days, zone, problem, onChange }: Props): ReactNode {
  const noteId = useId();
  const [typing, setTyping] = useState<keyof Days | null>(null);
  const shownProblem = typing && days[typing].length < 'YYYY-MM-DD'.length ? undefined : problem;
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      {(['from', 'to'] as const).map((end) => (
        <TextField
          key={end}
          label={end === 'from' ? 'First day' : 'Last day'}
          placeholder="YYYY-MM-DD"
          value={days[end]}
          error={Boolean(shownProblem)}
          sx={{ width: 136, flexShrink: 0 }}
          slotProps={{ inputLabel: { shrink: true }, htmlInput: { 'aria-describedby': noteId } }}
          onChange={(event) => {
            setTyping(end);
            onChange({ ...days, [end]: event.target.value });
          }}
          onBlur={() => setTyping(null)}
        />
      ))}
      <Typography id={noteId} variant="caption" color={shownProblem ? 'error' : 'textSecondary'}>
        {shownProblem ??
          `Whole days in ${zone}, both included. Leave one empty to delete from the very start, or to the very end.`}
      </Typography>
    </Stack>
  );
}
