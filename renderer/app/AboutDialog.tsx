import { Alert, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { DialogFrame } from '../ui/DialogFrame.tsx';
import type { DialogProps } from './dialogs.ts';
import { useRequest } from './useRequest.ts';

export function AboutDialog({ onClose }: DialogProps<'about'>): ReactNode {
  const { value: about, error } = useRequest('app.about', {});
  const close = (
    <Button type="submit" variant="contained" autoFocus>
      Close
    </Button>
  );
  return (
    <DialogFrame title="About Winnow" width={700} height={600} buttons={close} onSubmit={onClose} onClose={onClose}>
      {error && <Alert severity="error">{error}</Alert>}
      {about && (
        <>
          <div>
            <Typography sx={{ fontWeight: 600 }}>Version {about.version}</Typography>
            <Typography variant="body2" color="textSecondary">
              Free software under the MIT licence. Runs on Electron {about.electron}, and makes no network requests.
            </Typography>
          </div>
          <Typography variant="h2" component="h3">
            Third-party licences
          </Typography>
          <Paper
            variant="outlined"
            role="region"
            aria-label="Third-party licences"
            tabIndex={0}
            sx={{
              flex: 1,
              p: 1.5,
              overflow: 'auto',
              typography: 'caption',
              whiteSpace: 'pre-wrap',
              overflowWrap: 'anywhere',
            }}
          >
            {about.licences}
          </Paper>
        </>
      )}
    </DialogFrame>
  );
}
