import type { ComponentType, ReactNode } from 'react';
import { AdvancedDialog } from '../advanced/AdvancedDialog.tsx';
import { ExclusionDialog } from '../excludes/ExclusionDialog.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { AddSiteDialog } from '../site/AddSiteDialog.tsx';
import { ApplicationDialog } from '../site/ApplicationDialog.tsx';
import { SynchronizeDialog } from '../sync/SynchronizeDialog.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { closeDialog, useDialogs, type DialogProps, type DialogSpec } from './dialogs.ts';

const DIALOGS: { [Type in DialogSpec['type']]: ComponentType<DialogProps<Type>> } = {
  import: ImportDialog,
  advanced: AdvancedDialog,
  exclusion: ExclusionDialog,
  addSite: AddSiteDialog,
  application: ApplicationDialog,
  synchronize: SynchronizeDialog,
  confirm: ConfirmDialog,
};

export function DialogHost(): ReactNode {
  return useDialogs((state) => state.open).map((spec) => {
    const Dialog = DIALOGS[spec.type] as ComponentType<DialogProps<DialogSpec['type']>>;
    return <Dialog key={spec.type} {...spec} onClose={() => closeDialog(spec.type)} />;
  });
}
