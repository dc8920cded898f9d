import type { AppEvent, MenuCommand } from '../../shared/contract/contract.ts';
import { messageOf } from '../../shared/errors.ts';
import { bridge } from '../api.ts';
import { openImport } from '../import/store.ts';
import { openDialog, useDialogs } from './dialogs.ts';
import { refresh, useApp } from './store.ts';
import { useTask } from './task.ts';

const MENU_COMMANDS: Record<MenuCommand, () => void> = {
  synchronize: () => openDialog({ type: 'synchronize' }),
  importLogs: () => openImport(),
};

function handle(event: AppEvent): void {
  switch (event.type) {
    case 'progress':
      return useTask.setState({ progress: event.progress });
    case 'menu':
      // Dialogs are modal to the menu too.
      if (useDialogs.getState().open.length === 0) MENU_COMMANDS[event.command]();
      return;
    case 'workspaceChanged':
      useDialogs.setState({ open: [] });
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
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', handleDrop);
  // The command line may have changed the workspace while the window was in the background.
  window.addEventListener('focus', () => useDialogs.getState().open.length === 0 && readWorkspace());
  readWorkspace();
}
