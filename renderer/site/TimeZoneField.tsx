import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';

export function TimeZoneField({ value, onChange }: { value: string; onChange: (zone: string) => void }): ReactNode {
  return (
    <Autocomplete
      fullWidth
      disableClearable
      autoHighlight
      options={[...new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), value])]}
      filterOptions={(zones, { inputValue }) => {
        const typed = inputValue.trim().replaceAll(' ', '_').toLowerCase();
        return zones.filter((zone) => zone.toLowerCase().includes(typed));
      }}
      value={value}
      onChange={(_event, zone) => onChange(zone)}
      renderInput={(input) => (
        <TextField {...input} label="Time zone" helperText="For shown times, and logs in local time." />
      )}
    />
  );
}
