import { Chip, type ChipProps } from '@mui/material';
import type { ReactNode } from 'react';
import type { ImportResult, TaskStatus } from '../../shared/imports.ts';

const STATUSES: Record<TaskStatus, Pick<ChipProps, 'label' | 'color'>> = {
  running: { label: 'Running', color: 'info' },
  completed: { label: 'Completed', color: 'success' },
  cancelled: { label: 'Cancelled', color: 'warning' },
  interrupted: { label: 'Interrupted', color: 'warning' },
  failed: { label: 'Failed', color: 'error' },
};

export function StatusChip({ result: { status, lines } }: { result: ImportResult }): ReactNode {
  const { label, color } = STATUSES[status];
  return <Chip color={color} label={status === 'failed' && lines > 0 ? 'Partly failed' : label} />;
}
