import type { ReactNode } from 'react';
import type { DialogProps } from '../app/dialogs.ts';
import { useApp } from '../app/store.ts';
import { ResultView } from '../result/ResultView.tsx';
import { DialogFrame } from '../ui/DialogFrame.tsx';
import { ImportForm } from './ImportForm.tsx';
import { ImportProgress } from './ImportProgress.tsx';
import { ImportButtons } from './ImportButtons.tsx';
import { startImport, useImport } from './store.ts';
import { useChosenFiles } from './useChosenFiles.ts';

export function ImportDialog({ onClose }: DialogProps<'import'>): ReactNode {
  const site = useApp((state) => state.site);
  const step = useImport((state) => state.step);
  const chosen = useChosenFiles(step.name === 'form' ? site : null);
  if (!site) return null;
  return (
    <DialogFrame
      title="Import Web Server Logs"
      width={940}
      height={680}
      buttons={<ImportButtons key={step.name} site={site} canImport={chosen.canImport} onClose={onClose} />}
      onSubmit={() => chosen.canImport && void startImport(site.id)}
      onClose={onClose}
    >
      {step.name === 'form' && <ImportForm site={site} chosen={chosen} error={step.error} />}
      {step.name === 'running' && <ImportProgress />}
      {step.name === 'result' && <ResultView result={step.result} timeZone={site.settings.timeZone} />}
    </DialogFrame>
  );
}
