import { create } from 'zustand';
import type { KeyChange, KeyInfo } from '../../shared/contract/keys.ts';
import type { ReportFilter } from '../../shared/contract/reports.ts';
import type { CsvKind, CsvTask } from '../../shared/commerce.ts';
import type { DeletionTask } from '../../shared/deletionTask.ts';
import type { ImportResult } from '../../shared/imports.ts';
import type { ImportTask } from '../../shared/importTask.ts';
import type { Application, ExcludeCategory, Exclusion, QueryParameter, Server, SiteConfig } from '../../shared/site.ts';

export type DialogSpec =
  | { type: 'import' }
  | { type: 'advanced'; site: SiteConfig }
  | {
      type: 'exclusion';
      /** The saved site, or the Advanced dialog's draft of it. */
      site: SiteConfig;
      category: ExcludeCategory;
      /** What a new exclusion starts with. */
      name?: string;
      editing?: Exclusion;
      onSave: (exclusions: Exclusion[]) => unknown;
    }
  | { type: 'pasteList'; site: SiteConfig; category: ExcludeCategory; onSave: (exclusions: Exclusion[]) => unknown }
  | { type: 'pageFilters'; site: SiteConfig }
  | { type: 'explain' }
  | { type: 'queryParameter'; site: SiteConfig; editing?: QueryParameter; onSave: (all: QueryParameter[]) => unknown }
  | { type: 'server'; site: SiteConfig; editing?: Server }
  | { type: 'iis'; site: SiteConfig; path: string }
  | { type: 'addSite' }
  | { type: 'application'; site: SiteConfig; editing?: Application }
  | { type: 'synchronize' }
  | { type: 'package' }
  | { type: 'importTask'; task?: ImportTask; onSave: (task: ImportTask) => void }
  | { type: 'importResult'; result: ImportResult }
  | { type: 'loadSettings'; site: SiteConfig; file: string; changes: string[] }
  | { type: 'deletion'; site: SiteConfig; importId?: number }
  | { type: 'deletionTask'; task?: DeletionTask; onSave: (task: DeletionTask) => void }
  | { type: 'csvImport'; kind: CsvKind; site: SiteConfig }
  | { type: 'csvTask'; kind: CsvKind; task?: CsvTask; onSave: (task: CsvTask) => void }
  | { type: 'reapply'; site: SiteConfig; reason?: string }
  | {
      type: 'key';
      site: SiteConfig;
      changes: KeyChange[];
      editing?: KeyInfo;
      suggestedName: string;
      onSave: (change: KeyChange, cookieName: string) => void;
    }
  | { type: 'testCookie'; site: SiteConfig; changes: KeyChange[] }
  | { type: 'logFormat'; site: SiteConfig; path?: string; onSave: (format: string) => unknown }
  | { type: 'parquet'; filter: ReportFilter }
  | { type: 'about' }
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
