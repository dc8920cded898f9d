import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { LogFileInfo } from '../../shared/imports.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { saveSite } from '../app/store.ts';

/** Opens on the first file that a pasted format might make readable. A format is one site's. */
export function PasteFormatButton({ files, sites }: { files: LogFileInfo[]; sites: SiteConfig[] }): ReactNode {
  const path = files.find(({ needsFormat }) => needsFormat)?.path;
  if (!path || sites.length !== 1) return null;
  const [site] = sites;
  const onSave = (logFormat: string): Promise<unknown> => saveSite(site.id, { settings: { logFormat } });
  return (
    <Button sx={{ whiteSpace: 'nowrap' }} onClick={() => openDialog({ type: 'logFormat', site, path, onSave })}>
      Paste its format
    </Button>
  );
}
