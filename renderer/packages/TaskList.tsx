import { Box, Chip, ListItemButton, Paper, Typography, type ChipProps } from '@mui/material';
import type { KeyboardEvent, ReactNode } from 'react';
import { summarizeTask, TASK_KINDS, TASK_STATUS_LABELS, type TaskOutcome } from '../../shared/packages.ts';
import { plural } from '../ui/format.ts';
import { usePackage } from './store.ts';

interface Props {
  selected: number;
  onSelect: (index: number) => void;
  onEdit?: () => void;
  onRemove?: () => void;
}

const COLORS: Record<TaskOutcome['status'], ChipProps['color']> = {
  completed: 'success',
  failed: 'error',
  cancelled: 'warning',
  notRun: 'default',
};

function TaskStatus({ index }: { index: number }): ReactNode {
  const { running, result } = usePackage();
  if (running === index) return <Chip color="info" label="Running" />;
  if (running !== null && running < index) return <Chip label="Waiting" />;
  const status = running === null ? result?.tasks[index].status : 'completed';
  return status && <Chip color={COLORS[status]} label={TASK_STATUS_LABELS[status]} />;
}

function Outcome({ outcome: { status, message, import: result } }: { outcome: TaskOutcome }): ReactNode {
  return (
    <Typography variant="body2" color={status === 'failed' ? 'error' : 'textPrimary'}>
      {message} {result && result.warnings.length > 0 && `${plural(result.warnings.length, 'warning')}.`}
    </Typography>
  );
}

export function TaskList({ selected, onSelect, onEdit, onRemove }: Props): ReactNode {
  const { draft, result } = usePackage();

  function handleKey(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    if (event.key === 'ArrowDown') onSelect(Math.min(selected + 1, draft.tasks.length - 1));
    else if (event.key === 'ArrowUp') onSelect(Math.max(selected - 1, 0));
    else if (event.key === 'Enter') onEdit?.();
    else if (event.key === 'Delete') onRemove?.();
    else return;
    event.preventDefault();
  }

  return (
    <Paper
      variant="outlined"
      role="listbox"
      aria-label="Tasks"
      aria-activedescendant={selected < 0 ? undefined : `package-task-${selected}`}
      tabIndex={0}
      sx={{
        flex: 1,
        minHeight: 120,
        overflow: 'auto',
        outline: 'none',
        '&:focus-visible': { borderColor: 'primary.main' },
      }}
      onKeyDown={handleKey}
    >
      {draft.tasks.map((task, index) => (
        <ListItemButton
          key={index}
          id={`package-task-${index}`}
          ref={(row) => void (index === selected && row?.scrollIntoView({ block: 'nearest' }))}
          role="option"
          tabIndex={-1}
          divider
          selected={index === selected}
          aria-selected={index === selected}
          sx={{ gap: 1.5, alignItems: 'start' }}
          onFocus={(event) => event.target === event.currentTarget && event.currentTarget.parentElement?.focus()}
          onClick={() => onSelect(index)}
          onDoubleClick={onEdit}
        >
          <Typography color="textSecondary">{index + 1}</Typography>
          <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
            <Typography sx={{ fontWeight: 600 }}>{TASK_KINDS[task.task].label}</Typography>
            <Typography variant="body2" color="textSecondary" noWrap title={summarizeTask(task)}>
              {summarizeTask(task)}
            </Typography>
            {result && <Outcome outcome={result.tasks[index]} />}
          </Box>
          <TaskStatus index={index} />
        </ListItemButton>
      ))}
      {draft.tasks.length === 0 && (
        <Typography color="textSecondary" sx={{ p: 3, textAlign: 'center' }}>
          Add the tasks to run. They run from top to bottom, and one that fails stops the rest.
        </Typography>
      )}
    </Paper>
  );
}
