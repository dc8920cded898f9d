import { Alert, Box, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { DeletionResult, DeletionTarget } from '../../shared/contract/deletion.ts';
import { describeDeletion, isNothing, rangeTarget } from '../../shared/deletionTask.ts';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { TaskDialog } from '../app/TaskDialog.tsx';
import { useRequest } from '../app/useRequest.ts';
import { titleOf } from '../history/titleOf.ts';
import { RadioRow } from '../import/RadioRow.tsx';
import { Choice } from '../ui/Choice.tsx';
import { formatTime } from '../ui/format.ts';
import { Messages } from '../ui/Messages.tsx';
import { Tick } from '../ui/Tick.tsx';
import { tried } from '../ui/tried.ts';
import { DayFields, periodOf } from './DayFields.tsx';
import { DeletionSizeNote } from './DeletionSizeNote.tsx';

const KINDS: Record<DeletionTarget['kind'], string> = {
  import: 'One import',
  range: 'A date range',
  everything: 'Everything',
};

function renderResult(result: DeletionResult): ReactNode {
  return (
    <>
      <Alert severity="success">{describeDeletion(result)}</Alert>
      <Messages severity="warning" messages={result.warnings} />
    </>
  );
}

export function DeletionDialog({ site, importId, onClose }: DialogProps<'deletion'>): ReactNode {
  const { timeZone } = site.settings;
  const [kind, setKind] = useState<DeletionTarget['kind']>('import');
  const [chosenId, setChosenId] = useState(importId);
  const [days, setDays] = useState({ from: '', to: '' });
  const [withOrders, setWithOrders] = useState(false);
  const { value: imports = [], loading, error } = useRequest('imports.list', { siteId: site.id });
  const chosen = imports.find((result) => result.importId === chosenId);
  const period = periodOf(days);
  const range = tried(() => period && rangeTarget(site, { ...period, withOrders }));
  const targets: Record<typeof kind, DeletionTarget | null> = {
    import: chosen ? { kind: 'import', importId: chosen.importId } : null,
    range: range.value ?? null,
    everything: { kind: 'everything', siteId: site.id },
  };
  const target = targets[kind];
  const size = useRequest('deletion.preview', target);
  // An import without hits still has its row to remove.
  const isReady = target && size.value && !size.loading && (!isNothing(size.value) || kind !== 'range');
  return (
    <TaskDialog
      title="Data deletion"
      width={640}
      action="Delete"
      destructive
      run={isReady ? () => request('deletion.run', target) : null}
      workingText="Deleting, and mending the visits that remain…"
      renderResult={renderResult}
      onClose={onClose}
    >
      <Typography>
        Removes imported data of <strong>{site.name}</strong>. Settings and log files stay. The deleted lines count as
        new again, so an import that reads their logs brings them back.
      </Typography>
      <RadioRow label="What to delete" value={kind} options={KINDS} onChange={setKind} />
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignItems: 'center', minHeight: 40 }}>
        {kind === 'import' && (
          <Choice<number | ''>
            label={imports.length > 0 || loading ? 'Import' : 'There are no imports'}
            disabled={imports.length === 0}
            value={chosen?.importId ?? ''}
            options={imports.map((result) => [
              result.importId,
              `${result.importId} · ${formatTime(result.startedAt, timeZone)} · ${titleOf(result)}`,
            ])}
            onChange={(id) => setChosenId(Number(id))}
          />
        )}
        {kind === 'range' && <DayFields days={days} zone={timeZone} problem={range.problem} onChange={setDays} />}
        {kind === 'everything' && (
          <Typography color="textSecondary">
            Every hit, request, visit, import, order and profile of this site, and no other.
          </Typography>
        )}
      </Box>
      {kind === 'range' && (
        <Tick label="Delete the orders of these days too" checked={withOrders} onChange={setWithOrders} />
      )}
      <Box sx={{ display: 'grid', minHeight: 54 }}>
        <DeletionSizeNote size={error ? { error, loading } : size} timeZone={timeZone} />
      </Box>
      {kind === 'import' && chosen && chosen.siteIds.length > 1 && (
        <Alert severity="warning">This import covered {chosen.siteIds.length} sites. It goes from all of them.</Alert>
      )}
    </TaskDialog>
  );
}
