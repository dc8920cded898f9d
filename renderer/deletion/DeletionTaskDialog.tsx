import { Alert, TextField, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { daysSchema, deletionTargetsOf, type DeletionTask } from '../../shared/deletionTask.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { useApp } from '../app/store.ts';
import { useRequest } from '../app/useRequest.ts';
import { RadioRow } from '../import/RadioRow.tsx';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { parseWith, wholeNumber } from '../ui/parsers.ts';
import { Tick } from '../ui/Tick.tsx';
import { tried } from '../ui/tried.ts';
import { DayFields, periodOf } from './DayFields.tsx';

const KINDS = { age: 'Older than a number of days', range: 'A date range' };

function siteLabel(sites: DeletionTask['sites']): string {
  return sites === 'all' ? 'All sites' : sites.join(', ');
}

export function DeletionTaskDialog({ task, onSave, onClose }: DialogProps<'deletionTask'>): ReactNode {
  const current = useApp((state) => state.site);
  const allSites = useRequest('sites.all', {}).value;
  const first = task?.sites ?? (current ? [current.name] : 'all');
  const [sites, setSites] = useState(first);
  const [kind, setKind] = useState<keyof typeof KINDS>(task?.from || task?.to ? 'range' : 'age');
  const [age, setAge] = useState(String(task?.olderThanDays ?? ''));
  const [days, setDays] = useState({ from: task?.from ?? '', to: task?.to ?? '' });
  const [withOrders, setWithOrders] = useState(task?.withOrders ?? false);

  const parsedAge = parseWith(daysSchema, wholeNumber(age));
  const ageProblem = age !== '' && 'problem' in parsedAge ? parsedAge.problem : undefined;
  const period = kind === 'range' ? periodOf(days) : 'value' in parsedAge ? { olderThanDays: parsedAge.value } : null;
  const edited: DeletionTask = { task: 'deleteData', sites, ...period, ...(withOrders && { withOrders }) };
  const { value: targets, problem } = tried(() => period && allSites && deletionTargetsOf(edited, allSites));
  const choices: DeletionTask['sites'][] = [first, ...(allSites ?? []).map(({ name }) => [name]), 'all'];
  return (
    <FormDialog
      title="Data deletion"
      width={640}
      canSubmit={Boolean(targets)}
      onSubmit={() => onSave(edited)}
      onClose={onClose}
    >
      <Typography>Each run of the package deletes this data without asking. Log files are not touched.</Typography>
      <Choice
        label="Site name"
        value={JSON.stringify(sites)}
        options={[...new Map(choices.map((choice) => [JSON.stringify(choice), siteLabel(choice)]))]}
        onChange={(choice) => setSites(JSON.parse(choice))}
      />
      <RadioRow label="What to delete" value={kind} options={KINDS} onChange={setKind} />
      {kind === 'age' ? (
        <TextField
          label="Days to keep"
          autoFocus
          value={age}
          error={Boolean(ageProblem)}
          helperText={ageProblem ?? 'Today and this many whole days before it stay.'}
          onChange={(event) => setAge(event.target.value)}
        />
      ) : (
        <DayFields days={days} zone="each site’s time zone" problem={problem} onChange={setDays} />
      )}
      <Tick label="Delete the orders of these days too" checked={withOrders} onChange={setWithOrders} />
      {kind === 'age' && problem && <Alert severity="error">{problem}</Alert>}
    </FormDialog>
  );
}
