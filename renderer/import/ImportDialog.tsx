import type { ReactNode } from 'react';
import type { DialogProps } from '../app/dialogs.ts';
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
  return (
    <DialogFrame
      {...IMPORT_FRAME}
      buttons={<ImportButtons key={step.name} sites={plan.sites} canImport={canImport} onClose={onClose} />}
      onSubmit={() => canImport && void startImport(plan.sites)}
      onClose={onClose}
    >
      {step.name === 'form' && (
        <ImportForm form={form} plan={plan} error={step.error} onChange={editForm} onShowSite={showSitePage} />
      )}
      {step.name === 'running' && <ImportProgress />}
      {step.name === 'result' && <ResultView result={step.result} timeZone={plan.timeZone} />}
    </DialogFrame>
  );
}
