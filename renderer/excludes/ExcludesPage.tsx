import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { saveSite } from '../app/store.ts';
import { ReapplyButton } from '../reapply/ReapplyButton.tsx';
import { Page } from '../ui/Page.tsx';
import { ExcludesEditor } from './ExcludesEditor.tsx';

export function ExcludesPage({ site }: { site: SiteConfig }): ReactNode {
  return (
    <Page
      fill
      title="Excludes"
      subtitle="Hits that are not page requests. Changes are saved at once, for later imports."
      actions={<ReapplyButton site={site} />}
    >
      <ExcludesEditor site={site} commitOn="blur" onChange={(patch) => saveSite(site.id, patch)} />
    </Page>
  );
}
