import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { cancelTask, useTask } from '../app/task.ts';
import { AdvancedButton } from './AdvancedButton.tsx';
import { backToForm, startImport, useImport } from './store.ts';

interface Props {
  sites: SiteConfig[];
  canImport: boolean;
  onClose: () => void;
}

export function ImportButtons({ sites, canImport, onClose }: Props): ReactNode {
  const step = useImport((state) => state.step);
  const cancelling = useTask((state) => state.cancelling);
  if (step.name === 'result' && step.dryRun) {
    return (
      <>
        <Button variant="outlined" autoFocus sx={{ mr: 'auto' }} onClick={backToForm}>
          Back
        </Button>
        <Button variant="contained" onClick={() => void startImport(sites)}>
          Import
        </Button>
        <Button variant="outlined" onClick={onClose}>
          Close
        </Button>
      </>
    );
  }
  if (step.name === 'result') {
    return (
      <Button variant="contained" autoFocus onClick={onClose}>
        Close
      </Button>
    );
  }
  if (step.name === 'running') {
    return (
      <>
        {!step.dryRun && (
          <Button autoFocus sx={{ mr: 'auto' }} onClick={onClose}>
            Run in background
          </Button>
        )}
        <Button variant="outlined" autoFocus={step.dryRun} disabled={cancelling} onClick={cancelTask}>
          {cancelling ? 'Cancelling…' : 'Cancel'}
        </Button>
      </>
    );
  }
  return (
    <>
      <AdvancedButton sites={sites} />
      <Button
        variant="outlined"
        disabled={!canImport}
        title="Shows the result of the import, and stores nothing"
        onClick={() => void startImport(sites, true)}
      >
        Dry run
      </Button>
      <Button type="submit" variant="contained" disabled={!canImport}>
        Import
      </Button>
      <Button variant="outlined" onClick={onClose}>
        Cancel
      </Button>
    </>
  );
}
