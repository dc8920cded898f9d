import type { ComponentType, ReactNode } from 'react';
import { AdvancedDialog } from '../advanced/AdvancedDialog.tsx';
import { QueryParameterDialog } from '../advanced/QueryParameterDialog.tsx';
import { CsvImportDialog } from '../commerce/CsvImportDialog.tsx';
import { CsvTaskDialog } from '../commerce/CsvTaskDialog.tsx';
import { DeletionDialog } from '../deletion/DeletionDialog.tsx';
import { DeletionTaskDialog } from '../deletion/DeletionTaskDialog.tsx';
import { ExclusionDialog } from '../excludes/ExclusionDialog.tsx';
import { PageFiltersDialog } from '../excludes/PageFiltersDialog.tsx';
import { PasteListDialog } from '../excludes/PasteListDialog.tsx';
import { ExplainDialog } from '../explain/ExplainDialog.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { KeyDialog } from '../keys/KeyDialog.tsx';
import { TestCookieDialog } from '../keys/TestCookieDialog.tsx';
import { LogFormatDialog } from '../logFormat/LogFormatDialog.tsx';
import { ImportResultDialog } from '../packages/ImportResultDialog.tsx';
import { ImportTaskDialog } from '../packages/ImportTaskDialog.tsx';
import { PackageDialog } from '../packages/PackageDialog.tsx';
import { ParquetDialog } from '../parquet/ParquetDialog.tsx';
import { ReapplyDialog } from '../reapply/ReapplyDialog.tsx';
import { LoadSettingsDialog } from '../settingsFile/LoadSettingsDialog.tsx';
import { AddSiteDialog } from '../site/AddSiteDialog.tsx';
import { ApplicationDialog } from '../site/ApplicationDialog.tsx';
import { IisDialog } from '../site/IisDialog.tsx';
import { ServerDialog } from '../site/ServerDialog.tsx';
import { SynchronizeDialog } from '../sync/SynchronizeDialog.tsx';
import { AboutDialog } from './AboutDialog.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { closeDialog, useDialogs, type DialogProps, type DialogSpec } from './dialogs.ts';

const DIALOGS: { [Type in DialogSpec['type']]: ComponentType<DialogProps<Type>> } = {
  import: ImportDialog,
  advanced: AdvancedDialog,
  exclusion: ExclusionDialog,
  pasteList: PasteListDialog,
  pageFilters: PageFiltersDialog,
  explain: ExplainDialog,
  queryParameter: QueryParameterDialog,
  server: ServerDialog,
  iis: IisDialog,
  addSite: AddSiteDialog,
  application: ApplicationDialog,
  synchronize: SynchronizeDialog,
  package: PackageDialog,
  importTask: ImportTaskDialog,
  importResult: ImportResultDialog,
  loadSettings: LoadSettingsDialog,
  deletion: DeletionDialog,
  deletionTask: DeletionTaskDialog,
  csvImport: CsvImportDialog,
  csvTask: CsvTaskDialog,
  reapply: ReapplyDialog,
  key: KeyDialog,
  testCookie: TestCookieDialog,
  logFormat: LogFormatDialog,
  parquet: ParquetDialog,
  about: AboutDialog,
  confirm: ConfirmDialog,
};

export function DialogHost(): ReactNode {
  return useDialogs((state) => state.open).map((spec) => {
    const Dialog = DIALOGS[spec.type] as ComponentType<DialogProps<DialogSpec['type']>>;
    return <Dialog key={spec.type} {...spec} onClose={() => closeDialog(spec.type)} />;
  });
}
