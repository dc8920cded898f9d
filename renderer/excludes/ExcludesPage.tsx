import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { saveSite } from '../app/store.ts';
import { ReapplyButton } from '../reapply/ReapplyButton.tsx';
import { SuggestionsPanel } from '../suggestions/SuggestionsPanel.tsx';
import { Page } from '../ui/Page.tsx';
import { ExcludesEditor } from './ExcludesEditor.tsx';

export function ExcludesPage({ site }: { site: SiteConfig }): ReactNode {
  return (
    <Page
      fill
      title="Excludes"
      subtitle="Changes are saved at once, for later imports."
      actions={
        <>
          <Button variant="outlined" onClick={() => openDialog({ type: 'explain' })}>
            Explain a hit
          </Button>
          <ReapplyButton site={site} />
        </>
      }
    >
      <SuggestionsPanel site={site} />
      <ExcludesEditor site={site} commitOn="blur" onChange={(patch) => saveSite(site.id, patch)} />
    </Page>
  );
}
