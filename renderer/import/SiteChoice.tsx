import { Checkbox, MenuItem, Stack, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { settingsSchema } from '../../shared/settings.ts';
import { sameName } from '../../shared/topology.ts';
import { ParsedField, type Parsed } from '../ui/ParsedField.tsx';
import { parseWith, wholeNumber } from '../ui/parsers.ts';
import type { ImportFormProps } from './form.ts';
import { RadioRow } from './RadioRow.tsx';
import type { ImportPlan } from './useImportPlan.ts';

function parseRetries(text: string): Parsed<number> {
  return parseWith(settingsSchema.shape.retryCount, wholeNumber(text), 'Type 0 to 100.');
}

export function SiteChoice({ form, plan, onChange }: ImportFormProps & { plan: ImportPlan }): ReactNode {
  const known = plan.allSites.map(({ name }) => name);
  // A package can name a site that this workspace lacks. It is listed, so that it can be unticked.
  const named = form.siteNames.map((name) => known.find((other) => sameName(other, name)) ?? name);
  const selected = form.level === 'warehouse' ? known : named;
  const ownRetries = Math.max(0, ...plan.sites.map(({ settings }) => settings.retryCount));
  return (
    <Stack direction="row" spacing={2} sx={{ alignItems: 'start' }}>
      <RadioRow
        label="Operation level"
        value={form.level}
        options={{ site: 'Site level', warehouse: 'Data Warehouse level' }}
        onChange={(level) => onChange({ level })}
      />
      <TextField
        select
        label="Site name"
        value={selected}
        disabled={form.level === 'warehouse'}
        error={Boolean(plan.siteProblem)}
        helperText={plan.siteProblem}
        sx={{ flex: 1, minWidth: 0 }}
        slotProps={{ select: { multiple: true, renderValue: () => selected.join(', ') } }}
        onChange={(event) => onChange({ siteNames: event.target.value as unknown as string[] })}
      >
        {[...new Set([...known, ...named])].map((name) => (
          <MenuItem key={name} value={name} sx={{ pl: 1, py: 0.25 }}>
            <Checkbox checked={selected.includes(name)} tabIndex={-1} aria-hidden />
            {name}
          </MenuItem>
        ))}
      </TextField>
      <ParsedField
        label="Number of retries"
        text={String(form.retryCount ?? ownRetries)}
        parse={parseRetries}
        commitOn="change"
        sx={{ width: 130 }}
        onCommit={(retryCount) => onChange({ retryCount })}
      />
    </Stack>
  );
}
