import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { cancelTask, useTask } from '../app/task.ts';
import { AdvancedButton } from './AdvancedButton.tsx';
import { useImport } from './store.ts';

interface Props {
  sites: SiteConfig[];
  canImport: boolean;
  onClose: () => void;
}

export function ImportButtons({ sites, canImport, onClose }: Props): ReactNode {
  const step = useImport((state) => state.step.name);
  const cancelling = useTask((state) => state.cancelling);
  if (step === 'result') {
    return (
      <Button variant="contained" autoFocus onClick={onClose}>
        Close
      </Button>
    );
  }
  if (step === 'running') {
    return (
      <>
        <Button autoFocus sx={{ mr: 'auto' }} onClick={onClose}>
          Run in background
        </Button>
        <Button variant="outlined" disabled={cancelling} onClick={cancelTask}>
          {cancelling ? 'Cancelling…' : 'Cancel'}
        </Button>
      </>
    );
  }
  return (
    <>
      <AdvancedButton sites={sites} />
      <Button type="submit" variant="contained" disabled={!canImport}>
        Import
      </Button>
      <Button variant="outlined" onClick={onClose}>
        Cancel
      </Button>
    </>
  );
}
