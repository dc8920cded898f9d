import { create } from 'zustand';
import { messageOf } from '../../shared/errors.ts';
import type { ImportResult } from '../../shared/imports.ts';
import { hasLogFolder, importRequestOf } from '../../shared/importTask.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { request } from '../api.ts';
import { isDialogOpen, openDialog, useDialogs } from '../app/dialogs.ts';
import { refresh, showError, showSuccess, useApp } from '../app/store.ts';
import { runTask } from '../app/task.ts';
import { addSite, newSite } from '../site/addSite.ts';
import { formOf, taskOf, withPaths, type ImportFormValues } from './form.ts';
import { addSampleSite, SAMPLE_SITE } from './sampleSite.ts';

const FIRST_SITE = 'My site';

type Step =
  | { name: 'form'; error?: string }
  | { name: 'running'; dryRun: boolean }
  | { name: 'result'; dryRun: boolean; result: ImportResult };

interface ImportState {
  step: Step;
  form: ImportFormValues;
}

export const useImport = create<ImportState>(() => ({ step: { name: 'form' }, form: formOf({ sites: [] }) }));

export function editForm(changes: Partial<ImportFormValues>): void {
  useImport.setState(({ form }) => ({ form: { ...form, ...changes } }));
}

export function showSitePage({ id }: SiteConfig): void {
  useDialogs.setState({ open: [] });
  refresh(id).then(() => useApp.setState({ page: 'Site' }), showError);
}

async function showSiteNamed(name: string, add = (): Promise<void> => addSite(newSite(name))): Promise<void> {
  const site = useApp.getState().sites?.find((candidate) => candidate.name === name);
  await (site ? refresh(site.id) : add());
}

/** An admin's own logs are not mixed with the sample unless they choose its site in the dialog. */
async function showOwnSite(): Promise<void> {
  if (!useApp.getState().sites) await refresh();
  const { sites, site } = useApp.getState();
  if (site && site.name !== SAMPLE_SITE) return;
  await showSiteNamed(sites?.find(({ name }) => name !== SAMPLE_SITE)?.name ?? FIRST_SITE);
}

async function open(prepareSite: () => Promise<void>, given: { paths: string[]; description?: string }): Promise<void> {
  if (useImport.getState().step.name !== 'running') {
    await prepareSite();
    const site = useApp.getState().site!;
    const form = formOf({ ...given, sites: [site.name] });
    useImport.setState({ step: { name: 'form' }, form: hasLogFolder(site) ? form : { ...form, source: 'chosen' } });
  }
  openDialog({ type: 'import' });
}

/** Opens the dialog with these files, or adds them to the open one. While an import runs, shows its progress. */
export function openImport(paths: string[] = []): void {
  const { step, form } = useImport.getState();
  if (isDialogOpen('import') && step.name === 'form') editForm(withPaths(form, paths));
  else open(showOwnSite, { paths }).catch(showError);
}

export function chooseLogs(kind: 'files' | 'folders'): void {
  request('app.chooseLogs', { kind }).then((paths) => paths.length > 0 && openImport(paths), showError);
}

export function openSample(): void {
  request('app.sample', {})
    .then((sample) =>
      open(() => showSiteNamed(SAMPLE_SITE, () => addSampleSite(sample)), {
        paths: [sample.logs],
        description: 'Sample logs',
      }),
    )
    .catch(showError);
}

export function backToForm(): void {
  useImport.setState({ step: { name: 'form' } });
}

export async function startImport(sites: SiteConfig[], dryRun = false): Promise<void> {
  useImport.setState({ step: { name: 'running', dryRun } });
  try {
    const importRequest = { ...importRequestOf(taskOf(useImport.getState().form), sites), dryRun };
    const result = await runTask(dryRun ? 'Dry run' : 'Web server log import', () =>
      request('imports.run', importRequest),
    );
    // The pages behind the dialog should show a site that has the result.
    if (!dryRun && !sites.some(({ id }) => id === useApp.getState().site?.id))
      await refresh(sites[0].id).catch(showError);
    useImport.setState({ step: { name: 'result', dryRun, result } });
  } catch (error) {
    useImport.setState({ step: { name: 'form', error: messageOf(error) } });
  }
  if (dryRun || isDialogOpen('import')) return;
  const { step } = useImport.getState();
  if (step.name === 'form') showError(step.error);
  else if (step.name === 'result' && step.result.status === 'failed')
    showError(step.result.errors.at(0) ?? 'The import failed.');
  else showSuccess('The import has ended. Its result is on the Imports page.');
}
