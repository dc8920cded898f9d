import { Alert, Button } from '@mui/material';
import { useRef, type ReactNode } from 'react';
import { DialogFrame, type FrameProps } from './DialogFrame.tsx';
import { useAction } from './useAction.ts';

interface Props extends FrameProps {
  submitLabel?: string;
  canSubmit?: boolean;
  /** Colours the button, and starts with the focus on Cancel. */
  destructive?: boolean;
  /** For a dialog with no field to take the focus. */
  focusSubmit?: boolean;
  /** Given, it adds an Apply button, which submits without closing. */
  canApply?: boolean;
  /** If it throws, the dialog stays open and shows why. */
  onSubmit: () => unknown;
}

export function FormDialog(props: Props): ReactNode {
  const {
    submitLabel = 'OK',
    canSubmit = true,
    destructive,
    focusSubmit,
    canApply,
    onSubmit,
    children,
    ...frame
  } = props;
  const { busy, error, attempt } = useAction();
  const form = useRef<HTMLFormElement>(null);
  const submitButton = useRef<HTMLButtonElement>(null);

  function apply(): void {
    if (!form.current?.reportValidity()) return;
    // Apply is about to be disabled, and would take the keyboard focus with it.
    submitButton.current?.focus();
    void attempt(onSubmit);
  }

  return (
    <DialogFrame
      {...frame}
      formRef={form}
      onSubmit={async () => (await attempt(onSubmit)) && frame.onClose()}
      buttons={
        <>
          <Button
            ref={submitButton}
            type="submit"
            variant="contained"
            color={destructive ? 'error' : 'primary'}
            autoFocus={focusSubmit}
            disabled={!canSubmit}
            aria-busy={busy}
          >
            {submitLabel}
          </Button>
          <Button variant="outlined" autoFocus={destructive} onClick={frame.onClose}>
            Cancel
          </Button>
          {canApply !== undefined && (
            <Button variant="outlined" disabled={!canApply} onClick={apply}>
              Apply
            </Button>
          )}
        </>
      }
    >
      {children}
      {error && <Alert severity="error">{error}</Alert>}
    </DialogFrame>
  );
}
