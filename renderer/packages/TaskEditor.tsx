import ArrowDropDown from '@mui/icons-material/ArrowDropDown';
import { Button, Menu, MenuItem, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { TASK_KINDS, type TaskKind } from '../../shared/packages.ts';
import { openDialog } from '../app/dialogs.ts';
import { Toolbar } from '../ui/Toolbar.tsx';
import { setTasks, usePackage } from './store.ts';
import { editTask, hasSettings } from './taskEditors.ts';
import { TaskList } from './TaskList.tsx';

export function TaskEditor(): ReactNode {
  const {
    draft: { tasks },
    running,
    result,
  } = usePackage();
  const [position, setPosition] = useState(0);
  const [addButton, setAddButton] = useState<HTMLElement | null>(null);
  const selected = running ?? Math.min(position, tasks.length - 1);
  const task = running === null ? tasks[selected] : undefined;

  function add(kind: TaskKind): void {
    setAddButton(null);
    editTask(kind, (added) => {
      setTasks([...tasks, added]);
      setPosition(tasks.length);
    });
  }

  function mover(to: number): (() => void) | undefined {
    if (!task || !tasks[to]) return undefined;
    return () => {
      setTasks(tasks.with(selected, tasks[to]).with(to, task));
      setPosition(to);
    };
  }

  const edit =
    task && hasSettings(task.task)
      ? () => editTask(task.task, (edited) => setTasks(tasks.with(selected, edited)), task)
      : undefined;
  const remove = task && (() => setTasks(tasks.toSpliced(selected, 1)));
  const imported = result?.tasks[selected]?.import ?? result?.tasks.find((outcome) => outcome.import)?.import;
  const details = imported && { Details: () => openDialog({ type: 'importResult', result: imported }) };
  const actions = {
    Edit: edit,
    Remove: remove,
    'Move up': mover(selected - 1),
    'Move down': mover(selected + 1),
    ...details,
  };
  return (
    <>
      <Toolbar
        buttons={
          <>
            <Button
              variant="outlined"
              aria-haspopup="menu"
              endIcon={<ArrowDropDown />}
              disabled={running !== null}
              onClick={(event) => setAddButton(event.currentTarget)}
            >
              Add task
            </Button>
            {Object.entries(actions).map(([label, action]) => (
              <Button key={label} variant="outlined" disabled={!action} onClick={action}>
                {label}
              </Button>
            ))}
          </>
        }
      >
        <Typography variant="h2">Tasks</Typography>
      </Toolbar>
      <Menu open={addButton !== null} anchorEl={addButton} onClose={() => setAddButton(null)}>
        {Object.entries(TASK_KINDS).map(([kind, { label }]) => (
          <MenuItem key={kind} onClick={() => add(kind as TaskKind)}>
            {label}
          </MenuItem>
        ))}
      </Menu>
      <TaskList selected={selected} onSelect={setPosition} onEdit={edit} onRemove={remove} />
    </>
  );
}
