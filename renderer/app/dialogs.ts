import { create } from 'zustand';
import type { Application, ExcludeCategory, Exclusion, SiteConfig } from '../../shared/site.ts';

export type DialogSpec =
  | { type: 'import' }
  | { type: 'advanced'; site: SiteConfig }
  | {
      type: 'exclusion';
      /** The saved site, or the Advanced dialog's draft of it. */
      site: SiteConfig;
      category: ExcludeCategory;
      editing?: Exclusion;
      onSave: (exclusions: Exclusion[]) => unknown;
    }
  | { type: 'addSite' }
  | { type: 'application'; site: SiteConfig; editing?: Application }
  | { type: 'synchronize' }
  | { type: 'confirm'; title: string; text: string; action: string; onConfirm: () => unknown };

export type DialogProps<Type extends DialogSpec['type']> = Extract<DialogSpec, { type: Type }> & {
  onClose: () => void;
};

/** The open dialogs, topmost last; at most one of each type. */
export const useDialogs = create<{ open: DialogSpec[] }>(() => ({ open: [] }));

export function isDialogOpen(type: DialogSpec['type']): boolean {
  return useDialogs.getState().open.some((dialog) => dialog.type === type);
}

export function openDialog(dialog: DialogSpec): void {
  if (!isDialogOpen(dialog.type)) useDialogs.setState(({ open }) => ({ open: [...open, dialog] }));
}

export function closeDialog(type: DialogSpec['type']): void {
  useDialogs.setState(({ open }) => ({ open: open.filter((dialog) => dialog.type !== type) }));
}
