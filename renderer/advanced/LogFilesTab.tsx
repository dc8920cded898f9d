import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Settings } from '../../shared/settings.ts';
import { LogFormatSection } from '../logFormat/LogFormatSection.tsx';
import type { Parsed } from '../ui/ParsedField.tsx';
import { Section } from '../ui/Section.tsx';
import type { EditorProps } from './draft.ts';
import { ChoiceSetting, NumberSetting, TextSetting } from './settingFields.tsx';

const OVERLAP_EFFECTS: Record<Settings['overlapAction'], string> = {
  discard: 'Only the repeated lines are left out.',
  importAll: 'The repeated lines are counted twice.',
  stopImport: 'That file is left out, and the import goes on.',
  stopAll: 'The whole run ends at that file.',
};

function parseFieldName(text: string): Parsed<string> {
  const value = text.trim();
  return /^[^\s,;:]{0,128}$/.test(value) ? { value } : { problem: "Type one field's name, such as X-Forwarded-For." };
}

function Pair({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Section title={title}>
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 2, minHeight: 62 }}>{children}</Box>
    </Section>
  );
}

export function LogFilesTab(tab: EditorProps): ReactNode {
  return (
    <>
      <Pair title="Lines that another file already gave">
        <NumberSetting
          tab={tab}
          name="overlapMinutes"
          label="Minutes of repeated lines that count as overlap"
          helperText="A repeat of a whole earlier file always counts."
        />
        <ChoiceSetting
          tab={tab}
          name="overlapAction"
          label="If overlap is detected"
          helperText={OVERLAP_EFFECTS[tab.site.settings.overlapAction]}
          labels={{
            discard: 'Discard records and proceed',
            importAll: 'Import all records',
            stopImport: 'Stop importing that file',
            stopAll: 'Stop all imports',
          }}
        />
      </Pair>
      <Pair title="Open visits">
        <ChoiceSetting
          tab={tab}
          name="whenImportIsComplete"
          label="When the import is complete"
          helperText={
            tab.site.settings.whenImportIsComplete === 'close'
              ? 'A visit that goes on in the next import counts twice.'
              : 'The next import can continue them.'
          }
          labels={{ keepOpen: 'Keep open visits for the next import', close: 'Close open visits' }}
        />
      </Pair>
      <Pair title="A locked file or database">
        <NumberSetting tab={tab} name="retryCount" label="Number of retries" />
        <ChoiceSetting
          tab={tab}
          name="retryExhaustAction"
          label="When the retries are used up"
          labels={{ skip: 'Skip the file', stop: 'Stop the import' }}
        />
      </Pair>
      <Pair title="Behind a proxy or load balancer">
        <TextSetting
          tab={tab}
          name="clientAddressField"
          label="Client address field"
          helperText="Such as X-Forwarded-For. Empty for the log's own address."
          parse={parseFieldName}
        />
        <ChoiceSetting
          tab={tab}
          name="clientAddressPick"
          label="Of several addresses, take"
          labels={{ first: 'The first public one', last: 'The last one' }}
        />
      </Pair>
      <LogFormatSection {...tab} />
    </>
  );
}
