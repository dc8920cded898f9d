import { create } from 'zustand';
import type { ImportRequest } from '../../shared/contract/imports.ts';
import { messageOf } from '../../shared/errors.ts';
import type { ImportResult } from '../../shared/imports.ts';
import { request } from '../api.ts';
import { isDialogOpen, openDialog } from '../app/dialogs.ts';
import { refresh, showError, showSuccess, useApp } from '../app/store.ts';
import { runTask } from '../app/task.ts';
import { addSite, newSite } from '../site/addSite.ts';

const SAMPLE_SITE = 'Sample site';
const FIRST_SITE = 'My site';

type Step = { name: 'form'; error?: string } | { name: 'running' } | { name: 'result'; result: ImportResult };

interface ImportState {
  step: Step;
  description: string;
  /** The chosen files and folders. */
  paths: string[];
  unticked: ReadonlySet<string>;
  /** Null for the site's setting. */
  retryCount: number | null;
}

const BLANK: ImportState = {
  step: { name: 'form' },
  description: '',
  paths: [],
  unticked: new Set(),
  retryCount: null,
};

export const useImport = create<ImportState>(() => BLANK);

async function showSiteNamed(name: string): Promise<void> {
  const site = useApp.getState().sites?.find((candidate) => candidate.name === name);
  await (site ? refresh(site.id) : addSite(newSite(name)));
}

/** An admin's own logs are not mixed with the sample unless they choose its site in the dialog. */
async function showOwnSite(): Promise<void> {
  const { sites, site } = useApp.getState();
  if (site && site.name !== SAMPLE_SITE) return;
  await showSiteNamed(sites?.find(({ name }) => name !== SAMPLE_SITE)?.name ?? FIRST_SITE);
}

async function open(prepareSite: () => Promise<void>, form: Partial<ImportState>): Promise<void> {
  if (useImport.getState().step.name !== 'running') {
    await prepareSite();
    useImport.setState({ ...BLANK, ...form });
  }
  openDialog({ type: 'import' });
}

/** Opens the dialog with these files, or adds them to the open one. While an import runs, shows its progress. */
export function openImport(paths: string[] = []): void {
  const { step, paths: chosen } = useImport.getState();
  if (isDialogOpen('import') && step.name === 'form')
    useImport.setState({ paths: [...new Set([...chosen, ...paths])] });
  else open(showOwnSite, { paths }).catch(showError);
}

export function chooseLogs(kind: 'files' | 'folders'): void {
  request('app.chooseLogs', { kind }).then((paths) => paths.length > 0 && openImport(paths), showError);
}

export function openSample(): void {
  request('app.sampleLogs', {})
    .then((paths) => open(() => showSiteNamed(SAMPLE_SITE), { paths, description: 'Sample logs' }))
    .catch(showError);
}

function requestFor(siteId: number): ImportRequest {
  const { description, paths, unticked, retryCount } = useImport.getState();
  return {
    siteIds: [siteId],
    description: description.trim(),
    paths: paths.filter((path) => !unticked.has(path)),
    skipPaths: [...unticked],
    retryCount: retryCount ?? undefined,
  };
}

export async function startImport(siteId: number): Promise<void> {
  useImport.setState({ step: { name: 'running' } });
  try {
    const result = await runTask('Web server log import', () => request('imports.run', requestFor(siteId)));
    useImport.setState({ step: { name: 'result', result } });
  } catch (error) {
    useImport.setState({ step: { name: 'form', error: messageOf(error) } });
  }
  if (isDialogOpen('import')) return;
  const { step } = useImport.getState();
  if (step.name === 'form') showError(step.error);
  else if (step.name === 'result' && step.result.status === 'failed')
    showError(step.result.errors.at(0) ?? 'The import failed.');
  else showSuccess('The import has ended. Its result is on the Imports page.');
}
