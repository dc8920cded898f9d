import type { CsvKind } from '../../shared/commerce.ts';
import type { AppEvent, MenuCommand } from '../../shared/contract/contract.ts';
import { messageOf } from '../../shared/errors.ts';
import { bridge, request } from '../api.ts';
import { openImport } from '../import/store.ts';
import { newPackage, openPackage, reportPackageState, savePackage, usePackage } from '../packages/store.ts';
import { exportSettings, loadSettings } from '../settingsFile/actions.ts';
import { openDialog, useDialogs } from './dialogs.ts';
import { refresh, showError, showSuccess, useApp } from './store.ts';
import { reportProgress, runTask, useTask } from './task.ts';

function openForSite(dialog: { type: 'deletion' | 'reapply' } | { type: 'csvImport'; kind: CsvKind }): void {
  const { site } = useApp.getState();
  if (site) openDialog({ ...dialog, site });
  else showError('There is no site yet. Add one, or import some logs first.');
}

const MENU_COMMANDS: Record<MenuCommand, () => void> = {
  synchronize: () => openDialog({ type: 'synchronize' }),
  importLogs: () => openImport(),
  prepareReports: () =>
    runTask('Report preparation', () => request('reports.prepare', {})).then(
      () => showSuccess('Visits by User and Buyer Visits are up to date.'),
      showError,
    ),
  importOrders: () => openForSite({ type: 'csvImport', kind: 'orders' }),
  importProfiles: () => openForSite({ type: 'csvImport', kind: 'profiles' }),
  deleteData: () => openForSite({ type: 'deletion' }),
  reapplyRules: () => openForSite({ type: 'reapply' }),
  newPackage,
  openPackage,
  savePackage: () => savePackage(),
  savePackageAs: () => savePackage({ choosesFile: true }),
  exportSettings: () => exportSettings().catch(showError),
  loadSettings: () => loadSettings().catch(showError),
  refresh: readWorkspace,
  about: () => openDialog({ type: 'about' }),
};

/** Dialogs are modal to the menu too, except a package's to its own commands. */
function isAvailable(command: MenuCommand): boolean {
  return useDialogs.getState().open.every(({ type }) => type === 'package' && command.includes('Package'));
}

function handle(event: AppEvent): void {
  switch (event.type) {
    case 'progress':
      return useTask.setState({ progress: event.progress });
    case 'packageTask':
      useTask.setState({ progress: null });
      return usePackage.setState(({ running }) => ({ running: running === null ? null : event.index }));
    case 'menu':
      if (isAvailable(event.command)) MENU_COMMANDS[event.command]();
      return;
    case 'showPage':
      if (useDialogs.getState().open.length === 0 && useApp.getState().site) useApp.setState({ page: event.page });
      return;
    case 'backup':
      return useApp.setState({ isBackingUp: event.isRunning });
    case 'engineFailed':
      return showError(event.message);
    case 'workspaceChanged':
      // A package is a file of its own, and may have unsaved edits.
      useDialogs.setState(({ open }) => ({ open: open.filter(({ type }) => type === 'package') }));
      usePackage.setState({ result: null, error: null });
      useApp.setState({ sites: null, site: null, page: 'Overview', notice: null });
      return readWorkspace();
  }
}

export function readWorkspace(): void {
  refresh().then(
    () => useApp.setState({ workspaceProblem: null }),
    (error) => useApp.setState({ workspaceProblem: messageOf(error) }),
  );
}

function handleDrop(event: DragEvent): void {
  const paths = [...(event.dataTransfer?.files ?? [])].map((file) => bridge.pathOf(file)).filter(Boolean);
  if (paths.length === 0) return;
  event.preventDefault();
  if (useDialogs.getState().open.every(({ type }) => type === 'import')) openImport(paths);
}

export function listenForEvents(): void {
  bridge.onEvent(handle);
  reportPackageState();
  reportProgress();
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', handleDrop);
  // The command line may have changed the workspace while the window was in the background.
  window.addEventListener('focus', () => useDialogs.getState().open.length === 0 && readWorkspace());
  readWorkspace();
}
