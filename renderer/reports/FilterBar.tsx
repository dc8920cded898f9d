import { Stack, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { Choice } from '../ui/Choice.tsx';
import type { Preset } from './period.ts';
import type { FilterState } from './useFilter.ts';

const ALL_APPLICATIONS = 0;

export function FilterBar({ site, state }: { site: SiteConfig; state: FilterState }): ReactNode {
  const { choice, change, data, days, problem } = state;
  if (!data || !days) return null;
  const month = Temporal.PlainDate.from(data.to).toLocaleString('en', { month: 'long', year: 'numeric' });
  return (
    <Stack direction="row" spacing={1}>
      {site.applications.length > 1 && (
        <Choice
          label="Application"
          value={choice.applicationId ?? ALL_APPLICATIONS}
          options={[
            [ALL_APPLICATIONS, 'All applications'],
            ...site.applications.map(({ id, name }) => [id, name] as const),
          ]}
          sx={{ width: 152 }}
          onChange={(id) => change({ applicationId: id === ALL_APPLICATIONS ? undefined : id })}
        />
      )}
      <Choice<Preset>
        label="Period"
        value={choice.preset}
        options={[
          ['week', 'Last 7 days of data'],
          ['thirtyDays', 'Last 30 days of data'],
          ['month', month],
          ['all', 'All data'],
          ['custom', 'Custom'],
        ]}
        sx={{ width: choice.preset === 'custom' ? 104 : 184 }}
        onChange={(preset) => change({ preset, custom: days })}
      />
      {choice.preset === 'custom' &&
        (['from', 'to'] as const).map((end) => (
          <TextField
            key={end}
            type="date"
            label={end === 'from' ? 'First day' : 'Last day'}
            value={days[end]}
            error={Boolean(problem)}
            sx={{ width: 146 }}
            slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '9999-12-31' } }}
            onChange={(event) => change({ custom: { ...days, [end]: event.target.value } })}
          />
        ))}
    </Stack>
  );
}
