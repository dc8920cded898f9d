import { Stack, TextField, Typography } from '@mui/material';
import { useId, useState, type ReactNode } from 'react';
import type { ImportFormProps } from './form.ts';
import type { ImportPlan } from './useImportPlan.ts';

export function RangeFields({ form, plan, onChange }: ImportFormProps & { plan: ImportPlan }): ReactNode {
  const noteId = useId();
  // Half a date is not yet a mistake.
  const [isTyping, setTyping] = useState(false);
  const problem = isTyping ? undefined : plan.rangeProblem;
  const zones = new Set(plan.sites.map(({ settings }) => settings.timeZone));
  const zone =
    zones.size > 1
      ? 'The sites’ time zones differ, so add an offset: 2026-03-31 00:00Z.'
      : `Times are in ${plan.timeZone}. A date under To includes that day.`;
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', pl: '116px' }}>
      {Object.entries({ from: 'From', to: 'To' }).map(([key, label]) => (
        <TextField
          key={key}
          label={label}
          placeholder="YYYY-MM-DD hh:mm"
          value={form[key as 'from' | 'to']}
          error={Boolean(problem)}
          sx={{ width: 176, flexShrink: 0 }}
          slotProps={{ inputLabel: { shrink: true }, htmlInput: { 'aria-describedby': noteId } }}
          onChange={(event) => {
            setTyping(true);
            onChange({ [key]: event.target.value });
          }}
          onKeyDown={(event) => event.key === 'Enter' && setTyping(false)}
          onBlur={() => setTyping(false)}
        />
      ))}
      <Typography id={noteId} variant="caption" color={problem ? 'error' : 'textSecondary'}>
        {problem ?? `${form.source === 'chosen' ? 'Optional.' : 'Fill in one or both.'} ${zone}`}
      </Typography>
    </Stack>
  );
}
