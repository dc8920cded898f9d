import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { ImportTask } from '../../shared/importTask.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { useApp } from '../app/store.ts';
import { AdvancedButton } from '../import/AdvancedButton.tsx';
import { formOf, taskOf } from '../import/form.ts';
import { IMPORT_FRAME } from '../import/ImportDialog.tsx';
import { ImportForm } from '../import/ImportForm.tsx';
import { showSitePage } from '../import/store.ts';
import { useImportPlan } from '../import/useImportPlan.ts';
import { DialogFrame } from '../ui/DialogFrame.tsx';
import { closePackage } from './store.ts';

function newTask(): ImportTask {
  const { site } = useApp.getState();
  return { task: 'importLogs', sites: site ? [site.name] : 'all' };
}

export function ImportTaskDialog({ task, onSave, onClose }: DialogProps<'importTask'>): ReactNode {
  const [form, setForm] = useState(() => formOf(task ?? newTask()));
  const plan = useImportPlan(form);

  function save(): void {
    if (!plan.isComplete) return;
    onSave(taskOf(form));
    onClose();
  }

  return (
    <DialogFrame
      {...IMPORT_FRAME}
      buttons={
        <>
          <AdvancedButton sites={plan.sites} />
          <Button type="submit" variant="contained" disabled={!plan.isComplete}>
            OK
          </Button>
          <Button variant="outlined" onClick={onClose}>
            Cancel
          </Button>
        </>
      }
      onSubmit={save}
      onClose={onClose}
    >
      <ImportForm
        form={form}
        plan={plan}
        onChange={(changes) => setForm((current) => ({ ...current, ...changes }))}
        onShowSite={(site) => closePackage(() => showSitePage(site))}
      />
    </DialogFrame>
  );
}
