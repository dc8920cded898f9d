import { Alert, Box, FormControlLabel, Radio, RadioGroup, Stack, TextField, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { settingsSchema } from '../../shared/settings.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { SitePicker } from '../site/SitePicker.tsx';
import { ParsedField, type Parsed } from '../ui/ParsedField.tsx';
import { parseWith, wholeNumber } from '../ui/parsers.ts';
import { FileList } from './FileList.tsx';
import { useImport } from './store.ts';
import type { ChosenFiles } from './useChosenFiles.ts';

interface Props {
  site: SiteConfig;
  chosen: ChosenFiles;
  error?: string;
}

function parseRetries(text: string): Parsed<number> {
  return parseWith(settingsSchema.shape.retryCount, wholeNumber(text), 'Type 0 to 100.');
}

export function ImportForm({ site, chosen, error = chosen.error }: Props): ReactNode {
  const { description, retryCount } = useImport();
  const levelLabel = useId();
  return (
    <>
      <TextField
        label="Description"
        autoFocus
        value={description}
        slotProps={{ htmlInput: { maxLength: 500 } }}
        onChange={(event) => useImport.setState({ description: event.target.value })}
      />
      <Stack direction="row" spacing={2} sx={{ alignItems: 'start' }}>
        <Typography id={levelLabel} color="textSecondary" sx={{ mt: 1 }}>
          Operation level
        </Typography>
        <RadioGroup row aria-labelledby={levelLabel} value="site" sx={{ mt: 0.4 }}>
          <FormControlLabel value="site" control={<Radio />} label="Site level" />
        </RadioGroup>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <SitePicker label="Site name" />
        </Box>
        <ParsedField
          label="Number of retries"
          text={String(retryCount ?? site.settings.retryCount)}
          parse={parseRetries}
          commitOn="change"
          sx={{ width: 150 }}
          onCommit={(count) => useImport.setState({ retryCount: count })}
        />
      </Stack>
      <FileList chosen={chosen} timeZone={site.settings.timeZone} />
      {error && <Alert severity="error">{error}</Alert>}
    </>
  );
}
