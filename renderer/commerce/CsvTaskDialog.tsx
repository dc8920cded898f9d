import { useState, type ReactNode } from 'react';
import { CSV_KINDS, csvTaskOf } from '../../shared/commerce.ts';
import { sameName } from '../../shared/topology.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { useApp } from '../app/store.ts';
import { useRequest } from '../app/useRequest.ts';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { CSV_DIALOG_WIDTH, CsvForm } from './CsvForm.tsx';
import { useCsvForm } from './useCsvForm.ts';

export function CsvTaskDialog({ kind, task, onSave, onClose }: DialogProps<'csvTask'>): ReactNode {
  const current = useApp((state) => state.site);
  const allSites = useRequest('sites.all', {}).value ?? [];
  const { task: _kind, site: firstSite = current?.name ?? '', ...start } = task ?? { path: '' };
  const [siteName, setSiteName] = useState(firstSite);
  const site = allSites.find(({ name }) => sameName(name, siteName));
  const form = useCsvForm(kind, site?.id, start);
  // The file may not be there until the package runs.
  const canSubmit = Boolean(site) && (form.isReady || Boolean(form.preview.error));
  return (
    <FormDialog
      title={CSV_KINDS[kind].title}
      width={CSV_DIALOG_WIDTH}
      canSubmit={canSubmit}
      onSubmit={() => onSave(csvTaskOf(kind, siteName, form.path, form.choices))}
      onClose={onClose}
    >
      <Choice
        label={allSites.length > 0 ? 'Site name' : 'There is no site yet'}
        value={site?.name ?? ''}
        options={allSites.map(({ name }) => [name, name])}
        onChange={setSiteName}
      />
      <CsvForm form={form} site={site} />
    </FormDialog>
  );
}
