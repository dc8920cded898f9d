import { dialog, type BrowserWindow } from 'electron';
import { setImmediate } from 'node:timers/promises';
import type { WorkspaceHost } from './workspaceHost.ts';

/** Asks before something is lost. Enter and Esc both keep it. */
export function confirmLoss(
  window: BrowserWindow,
  text: { message: string; detail?: string },
  buttons: [string, string],
): boolean {
  return dialog.showMessageBoxSync(window, { type: 'warning', ...text, buttons, defaultId: 1, cancelId: 1 }) === 0;
}

/** True if nothing is running, or the admin agrees to stop it. */
export function mayStopWork(window: BrowserWindow, host: WorkspaceHost, action: 'Close' | 'Switch'): boolean {
  const work = host.runningWork;
  if (!work) return true;
  const detail = 'If you stop it, what is already in the warehouse stays whole. Run it again later to finish.';
  return confirmLoss(window, { message: `${work} is still running.`, detail }, [`Stop and ${action}`, 'Keep Running']);
}

/** Offers to load the page again when its process has died. A task goes on until the admin answers. */
export function recoverFromCrashes(window: BrowserWindow, host: WorkspaceHost): void {
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    // Chromium does not survive a reload from inside this event.
    await setImmediate();
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: `Winnow's window stopped unexpectedly (${reason}).`,
      detail: 'What was saved is intact. Reloading cancels any task that is still running; run it again to finish.',
      buttons: ['Reload', 'Close Winnow'],
      cancelId: 0,
    });
    if (response !== 0) return window.destroy();
    // The new page would know nothing of the task, and could not cancel it.
    await Promise.all([host.engines.task.cancel(), host.engines.sql.kill(), host.engines.parquet.kill()]);
    if (!window.isDestroyed()) window.webContents.reload();
  });
}
