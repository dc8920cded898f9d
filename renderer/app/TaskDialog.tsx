import { Alert, Button, LinearProgress, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ImportProgress } from '../import/ImportProgress.tsx';
import { DialogFrame, type FrameProps } from '../ui/DialogFrame.tsx';
import { useAction } from '../ui/useAction.ts';
import { cancelTask, runTask, useTask } from './task.ts';

interface Props<Result> extends FrameProps {
  action: string;
  /** Colours the button, and starts with the focus on Cancel. */
  destructive?: boolean;
  /** Null while the form is not ready. */
  run: (() => Promise<Result>) | null;
  /** What the task is doing until it reads a log. */
  workingText: string;
  /** False for a task that reads something other than logs. */
  withOutcomes?: boolean;
  renderResult: (result: Result) => ReactNode;
  /** For the progress and the result. */
  laterWidth?: number;
}

function Working({ text, withOutcomes }: { text: string; withOutcomes?: boolean }): ReactNode {
  const isReading = useTask((state) => Boolean(state.progress?.file));
  if (isReading) return <ImportProgress withOutcomes={withOutcomes} />;
  return (
    <>
      <Typography>{text}</Typography>
      <LinearProgress aria-label={text} sx={{ height: 8, borderRadius: 1 }} />
    </>
  );
}

/** Confirms a task that changes nothing unless it completes, runs it with Cancel, and shows its result. */
export function TaskDialog<Result>(props: Props<Result>): ReactNode {
  const {
    action,
    destructive,
    run,
    workingText,
    withOutcomes,
    renderResult,
    laterWidth = props.width,
    children,
    ...frame
  } = props;
  const { busy, error, attempt } = useAction();
  const [result, setResult] = useState<Result>();
  const cancelling = useTask((state) => state.cancelling);

  function step(): Pick<FrameProps, 'children' | 'onClose' | 'width'> & { buttons: ReactNode } {
    if (result !== undefined) {
      const buttons = (
        <Button key="close" variant="contained" autoFocus onClick={frame.onClose}>
          Close
        </Button>
      );
      return { buttons, width: laterWidth, children: renderResult(result), onClose: frame.onClose };
    }
    if (busy) {
      const buttons = (
        <Button key="stop" variant="outlined" autoFocus disabled={cancelling} onClick={cancelTask}>
          {cancelling ? 'Cancelling…' : 'Cancel'}
        </Button>
      );
      return {
        buttons,
        width: laterWidth,
        children: <Working text={workingText} withOutcomes={withOutcomes} />,
        onClose: cancelTask,
      };
    }
    return {
      onClose: frame.onClose,
      buttons: (
        <>
          <Button
            variant="contained"
            color={destructive ? 'error' : 'primary'}
            autoFocus={!destructive}
            disabled={!run}
            onClick={() => run && void attempt(async () => setResult(await runTask(frame.title, run)))}
          >
            {action}
          </Button>
          <Button variant="outlined" autoFocus={destructive} onClick={frame.onClose}>
            Cancel
          </Button>
        </>
      ),
      children: (
        <>
          {children}
          {error && <Alert severity="error">{error}</Alert>}
        </>
      ),
    };
  }

  // Enter in a field does not start it: what it will do is to be read first.
  return <DialogFrame {...frame} {...step()} onSubmit={() => {}} />;
}
