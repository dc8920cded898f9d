import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { REAPPLY } from './ReapplyDialog.tsx';

export function ReapplyButton({ site }: { site: SiteConfig }): ReactNode {
  return (
    <Button variant="outlined" sx={{ flexShrink: 0 }} onClick={() => openDialog({ type: 'reapply', site })}>
      {REAPPLY}
    </Button>
  );
}
