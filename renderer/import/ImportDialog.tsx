import { Alert } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import type { DialogProps } from '../app/dialogs.ts';
import { cancelTask } from '../app/task.ts';
import { useChosenLogs } from '../excludes/usePreview.ts';
import { ResultView } from '../result/ResultView.tsx';
import { DialogFrame } from '../ui/DialogFrame.tsx';
import { ImportButtons } from './ImportButtons.tsx';
import { ImportForm } from './ImportForm.tsx';
import { ImportProgress } from './ImportProgress.tsx';
import { editForm, showSitePage, startImport, useImport } from './store.ts';
import { useImportPlan } from './useImportPlan.ts';

export const IMPORT_FRAME = { title: 'Import Web Server Logs', width: 940, height: 680 };

export function ImportDialog({ onClose }: DialogProps<'import'>): ReactNode {
  const { step, form } = useImport();
  const plan = useImportPlan(form, step.name === 'form');
  const readsFolders = form.source !== 'chosen' && plan.files.length === 0;
  const canImport = step.name === 'form' && plan.isComplete && (plan.ticked.length > 0 || readsFolders);
  const isDryRunning = step.name === 'running' && step.dryRun;

  // The log folders of several sites would mix other sites' hits into one site's preview.
  const logs = form.source === 'chosen' || plan.sites.length === 1 ? plan.ticked : [];
  const pathsText = JSON.stringify(logs.map(({ path }) => path));
  useEffect(() => {
    useChosenLogs.setState({ paths: JSON.parse(pathsText) });
    return () => useChosenLogs.setState({ paths: [] });
  }, [pathsText]);

  return (
    <DialogFrame
      {...IMPORT_FRAME}
      buttons={<ImportButtons key={step.name} sites={plan.sites} canImport={canImport} onClose={onClose} />}
      onSubmit={() => canImport && void startImport(plan.sites)}
      // A dry run's result is kept nowhere, so it cannot go on in the background.
      onClose={isDryRunning ? cancelTask : onClose}
    >
      {step.name === 'form' && (
        <ImportForm form={form} plan={plan} error={step.error} onChange={editForm} onShowSite={showSitePage} />
      )}
      {isDryRunning && <Alert severity="info">Dry run: nothing is being stored.</Alert>}
      {step.name === 'running' && <ImportProgress />}
      {step.name === 'result' && <ResultView result={step.result} timeZone={plan.timeZone} dryRun={step.dryRun} />}
    </DialogFrame>
  );
}
