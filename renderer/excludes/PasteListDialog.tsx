import { Box, Stack, TextField, Typography } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import { CATEGORY_HELP } from '../../shared/exclusionNames.ts';
import { readPastedNames, type PastedName } from '../../shared/pastedExclusions.ts';
import type { Scope } from '../../shared/site.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { Choice } from '../ui/Choice.tsx';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { formatCount, plural } from '../ui/format.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { CATEGORY_OPTIONS } from './categories.ts';
import { ScopeField } from './ScopeField.tsx';
import { TWO_LINES } from './twoLines.ts';

const VERDICTS = {
  bad: { label: 'Not valid', color: 'error.main' },
  duplicate: { label: 'Duplicate', color: 'warning.main' },
  new: { label: 'New', color: 'success.main' },
};

const COLUMNS: Column<PastedName>[] = [
  { title: 'Line', width: '64px', numeric: true, value: ({ line }) => line },
  { title: 'Name', width: '1fr', value: ({ text }) => text },
  {
    title: 'Result',
    width: '90px',
    value: ({ verdict }) => VERDICTS[verdict].label,
    render: ({ verdict }) => <Box sx={{ color: VERDICTS[verdict].color }}>{VERDICTS[verdict].label}</Box>,
  },
  {
    title: 'Why',
    width: '3fr',
    value: ({ why }) => why,
    tooltip: ({ why }) => why,
    render: ({ why }) => <Box sx={TWO_LINES}>{why}</Box>,
  },
];

export function PasteListDialog({ site, category: first, onSave, onClose }: DialogProps<'pasteList'>): ReactNode {
  const [category, setCategory] = useState(first);
  const [text, setText] = useState('');
  const [applicationIds, setApplicationIds] = useState<Scope>(null);
  const { names, problem } = useMemo(() => readPastedNames(text, category, site.exclusions), [text, category, site]);
  const { bad = [], duplicate = [], new: fresh = [] } = Object.groupBy(names, ({ verdict }) => verdict);
  const added = fresh.map(({ name }) => ({ category, name: name!, applicationIds }));
  const leftOut = `Left out: ${formatCount(bad.length)} not valid, ${plural(duplicate.length, 'duplicate')}.`;
  return (
    <FormDialog
      title="Paste a List"
      width={920}
      height={660}
      submitLabel={added.length > 0 ? `Add ${formatCount(added.length)}` : 'Add'}
      canSubmit={added.length > 0 && applicationIds?.length !== 0}
      onSubmit={() => onSave([...site.exclusions, ...added])}
      onClose={onClose}
    >
      <Stack direction="row" spacing={3}>
        <Stack spacing={1.75} sx={{ flex: 1 }}>
          <Choice label="Select exclude category" value={category} options={CATEGORY_OPTIONS} onChange={setCategory} />
          <TextField
            label="Names"
            autoFocus
            multiline
            rows={8}
            value={text}
            placeholder={CATEGORY_HELP[category].example.replace(/, | or /g, '\n')}
            error={problem !== undefined}
            helperText={problem ?? 'Separate them with lines, commas or semicolons. # starts a comment.'}
            slotProps={{ htmlInput: { spellCheck: false } }}
            onChange={(event) => setText(event.target.value)}
          />
        </Stack>
        <Box sx={{ width: 340 }}>
          <ScopeField applications={site.applications} value={applicationIds} onChange={setApplicationIds} />
        </Box>
      </Stack>
      <DataTable
        label="Pasted names"
        rows={[...bad, ...duplicate, ...fresh]}
        columns={COLUMNS}
        keyOf={(name) => String(names.indexOf(name))}
        empty="Each name is checked here before it is added."
      />
      <Typography role="status" variant="body2" color="textSecondary" sx={{ minHeight: 20 }}>
        {names.length > 0 && `${formatCount(added.length)} to add. ${added.length < names.length ? leftOut : ''}`}
      </Typography>
    </FormDialog>
  );
}
