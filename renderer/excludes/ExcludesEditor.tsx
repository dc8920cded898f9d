import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { settingsSchema, type Settings } from '../../shared/settings.ts';
import type { EditorProps } from '../advanced/draft.ts';
import { showError } from '../app/store.ts';
import { ParsedField, type Parsed } from '../ui/ParsedField.tsx';
import { parseWith, splitList, wholeNumber } from '../ui/parsers.ts';
import { Tick } from '../ui/Tick.tsx';
import { ExclusionList } from './ExclusionList.tsx';

function parseStatusCodes(text: string): Parsed<number[]> {
  const codes = splitList(text).map(wholeNumber);
  return parseWith(settingsSchema.shape.goodStatusCodes, codes, 'Type three-digit codes, such as 200, 304.');
}

function parseMethods(text: string): Parsed<string[]> {
  return parseWith(settingsSchema.shape.goodMethods, splitList(text.toUpperCase()), 'Type methods, such as GET, POST.');
}

/** The content of both the Excludes tab and the Excludes page. */
export function ExcludesEditor({ site, commitOn, onChange }: EditorProps): ReactNode {
  const set = (settings: Partial<Settings>): void => void onChange({ settings }).catch(showError);
  return (
    <>
      <ExclusionList site={site} onChange={(exclusions) => onChange({ exclusions })} />
      <Tick
        label="Include default crawler list for the exclude criteria"
        checked={site.settings.excludeCrawlers}
        onChange={(excludeCrawlers) => set({ excludeCrawlers })}
      />
      <Stack direction="row" spacing={2}>
        <ParsedField
          label="Status codes that count as pages"
          text={site.settings.goodStatusCodes.join(', ')}
          parse={parseStatusCodes}
          commitOn={commitOn}
          sx={{ flex: 1 }}
          onCommit={(goodStatusCodes) => set({ goodStatusCodes })}
        />
        <ParsedField
          label="Methods that count as pages"
          text={site.settings.goodMethods.join(', ')}
          parse={parseMethods}
          commitOn={commitOn}
          sx={{ flex: 1 }}
          onCommit={(goodMethods) => set({ goodMethods })}
        />
      </Stack>
    </>
  );
}
