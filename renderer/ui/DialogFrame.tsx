import { Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useId, type ReactNode, type Ref } from 'react';

export interface FrameProps {
  title: string;
  width?: number;
  /** Without one, the dialog is as tall as its content. */
  height?: number;
  onClose: () => void;
  children: ReactNode;
}

interface Props extends FrameProps {
  buttons: ReactNode;
  formRef?: Ref<HTMLFormElement>;
  /** Called by Enter, and by a button of type "submit". */
  onSubmit: () => void;
}

export function DialogFrame(props: Props): ReactNode {
  const { title, width = 460, height, buttons, formRef, onSubmit, onClose, children } = props;
  const titleId = useId();
  return (
    <Dialog
      open
      maxWidth={false}
      aria-labelledby={titleId}
      // A stray click beside the dialog must not throw its edits away.
      onClose={(_event, reason) => reason === 'escapeKeyDown' && onClose()}
      slotProps={{ paper: { sx: { width, height, m: 2, maxHeight: 'calc(100% - 32px)' } } }}
    >
      <form
        ref={formRef}
        style={{ display: 'contents' }}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <DialogTitle id={titleId} sx={{ pb: 0.5 }}>
          {title}
        </DialogTitle>
        <DialogContent sx={{ display: 'flex', flexDirection: 'column', gap: 1.75, '&&': { py: 1.25 } }}>
          {children}
        </DialogContent>
        <DialogActions sx={{ px: 3, pb: 2 }}>{buttons}</DialogActions>
      </form>
    </Dialog>
  );
}
