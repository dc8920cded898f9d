import { Menu, type BrowserWindow } from 'electron';
import type { Input } from '../../shared/contract/contract.ts';
import { confirmLoss } from './questions.ts';

export const SAVE_COMMANDS = ['savePackage', 'savePackageAs'];

/** Returns the function that hears of the window's package, for the menu and for closing the window. */
export function watchPackage(window: BrowserWindow): (state: Input<'app.packageState'>) => void {
  let hasUnsavedEdits = false;
  window.on('close', (event) => {
    const message = 'The package has changes that are not saved.';
    if (hasUnsavedEdits && !confirmLoss(window, { message }, ['Discard and Close', 'Cancel'])) event.preventDefault();
  });
  const update = ({ isOpen, isEdited }: Input<'app.packageState'>): void => {
    hasUnsavedEdits = isEdited;
    for (const id of SAVE_COMMANDS) Menu.getApplicationMenu()!.getMenuItemById(id)!.enabled = isOpen;
  };
  window.webContents.on('render-process-gone', () => update({ isOpen: false, isEdited: false }));
  return update;
}
