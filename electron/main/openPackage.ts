import { dialog, Menu, type BrowserWindow } from 'electron';
import type { Input } from '../../shared/contract/contract.ts';

export const SAVE_COMMANDS = ['savePackage', 'savePackageAs'];

/** Returns the function that hears of the window's package, for the menu and for closing the window. */
export function watchPackage(window: BrowserWindow): (state: Input<'app.packageState'>) => void {
  let hasUnsavedEdits = false;
  window.on('close', (event) => {
    if (!hasUnsavedEdits) return;
    const answer = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'The package has changes that are not saved.',
      buttons: ['Discard and Close', 'Cancel'],
      defaultId: 1,
      cancelId: 1,
    });
    if (answer !== 0) event.preventDefault();
  });
  return ({ isOpen, isEdited }) => {
    hasUnsavedEdits = isEdited;
    for (const id of SAVE_COMMANDS) Menu.getApplicationMenu()!.getMenuItemById(id)!.enabled = isOpen;
  };
}
