import { Alert, Button, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { cancelTask, useTask } from '../app/task.ts';
import { ImportProgress } from '../import/ImportProgress.tsx';
import { DialogFrame } from '../ui/DialogFrame.tsx';
import { closePackage, isEdited, runPackage, savePackage, setName, usePackage } from './store.ts';
import { TaskEditor } from './TaskEditor.tsx';

const ENDINGS = {
  completed: ['success', 'The package completed.'],
  failed: ['error', 'The package stopped at a task that failed.'],
  cancelled: ['warning', 'The package was cancelled. Run it again to finish; nothing is counted twice.'],
} as const;

function PackageButtons(): ReactNode {
  const { draft, running } = usePackage();
  const cancelling = useTask((state) => state.cancelling);
  if (running !== null) {
    return (
      <Button variant="outlined" autoFocus disabled={cancelling} onClick={cancelTask}>
        {cancelling ? 'Cancelling…' : 'Cancel'}
      </Button>
    );
  }
  return (
    <>
      <Button variant="outlined" onClick={() => savePackage()}>
        Save
      </Button>
      <Button variant="outlined" sx={{ mr: 'auto' }} onClick={() => savePackage({ choosesFile: true })}>
        Save as
      </Button>
      <Button variant="contained" disabled={draft.tasks.length === 0} onClick={runPackage}>
        Run
      </Button>
      <Button variant="outlined" onClick={() => closePackage()}>
        Close
      </Button>
    </>
  );
}

export function PackageDialog(): ReactNode {
  const state = usePackage();
  const { draft, file, running, result, error } = state;
  const hasProgress = useTask(({ progress }) => progress !== null);
  return (
    <DialogFrame
      title="Package"
      width={820}
      height={620}
      buttons={<PackageButtons key={String(running === null)} />}
      onSubmit={() => void savePackage()}
      onClose={() => closePackage()}
    >
      <TextField
        label="Name"
        autoFocus
        value={draft.name}
        disabled={running !== null}
        helperText={file ? `${isEdited(state) ? 'Changes not saved to' : 'Saved as'} ${file}` : 'Not saved yet'}
        slotProps={{ htmlInput: { maxLength: 128 }, formHelperText: { sx: { overflowWrap: 'anywhere' } } }}
        onChange={(event) => setName(event.target.value)}
      />
      <TaskEditor />
      {running !== null && hasProgress && <ImportProgress withOutcomes={false} />}
      {error && <Alert severity="error">{error}</Alert>}
      {result && <Alert severity={ENDINGS[result.status][0]}>{ENDINGS[result.status][1]}</Alert>}
    </DialogFrame>
  );
}
