import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { settingsSchema, type Settings } from '../../shared/settings.ts';
import { ParsedField, type Parsed } from '../ui/ParsedField.tsx';
import { parseWith, splitList, wholeNumber } from '../ui/parsers.ts';

type PageFilters = Pick<Settings, 'goodStatusCodes' | 'goodMethods'>;

interface Props {
  settings: PageFilters;
  commitOn: 'change' | 'blur';
  onChange: (changed: Partial<PageFilters>) => void;
}

function parseStatusCodes(text: string): Parsed<number[]> {
  const codes = splitList(text).map(wholeNumber);
  return parseWith(settingsSchema.shape.goodStatusCodes, codes, 'Type three-digit codes, such as 200, 304.');
}

function parseMethods(text: string): Parsed<string[]> {
  return parseWith(settingsSchema.shape.goodMethods, splitList(text.toUpperCase()), 'Type methods, such as GET, POST.');
}

export function PageFilterFields({ settings, commitOn, onChange }: Props): ReactNode {
  return (
    <Stack direction="row" spacing={2}>
      <ParsedField
        label="Status codes that count as pages"
        text={settings.goodStatusCodes.join(', ')}
        parse={parseStatusCodes}
        commitOn={commitOn}
        sx={{ flex: 1 }}
        onCommit={(goodStatusCodes) => onChange({ goodStatusCodes })}
      />
      <ParsedField
        label="Methods that count as pages"
        text={settings.goodMethods.join(', ')}
        parse={parseMethods}
        commitOn={commitOn}
        sx={{ flex: 1 }}
        onCommit={(goodMethods) => onChange({ goodMethods })}
      />
    </Stack>
  );
}
