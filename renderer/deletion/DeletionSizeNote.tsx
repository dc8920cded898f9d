import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import type { DeletionSize } from '../../shared/contract/deletion.ts';
import { describeSize, isNothing } from '../../shared/deletionTask.ts';
import type { Answer } from '../app/useRequest.ts';
import { formatSpan } from '../ui/format.ts';

export function DeletionSizeNote({ size, timeZone }: { size: Answer<DeletionSize>; timeZone: string }): ReactNode {
  const { value, error, loading } = size;
  if (loading) return <Alert severity="info">Counting…</Alert>;
  if (error) return <Alert severity="error">{error}</Alert>;
  if (!value) return <Alert severity="info">Choose what to delete, to see how much would go.</Alert>;
  if (isNothing(value)) return <Alert severity="info">The warehouse holds no hits for this choice.</Alert>;
  return (
    <Alert severity="warning">
      This deletes <strong>{describeSize(value)}</strong>.
      <br />
      {value.hits > 0 && `Time span: ${formatSpan(value, timeZone)} (${timeZone}).`}
    </Alert>
  );
}
