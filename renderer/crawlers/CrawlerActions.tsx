import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { CrawlerRow } from '../../shared/crawlers.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { saveAtOnce } from '../app/store.ts';
import { Toolbar } from '../ui/Toolbar.tsx';
import { excludingAgain, removing, restoring } from './crawlerState.ts';

const RESTORE = { patch: restoring, fits: (row: CrawlerRow) => row.origin === 'default' && !row.restored };
const EXCLUDE = { patch: excludingAgain, fits: (row: CrawlerRow) => row.restored };
const REMOVE = { patch: removing, fits: (row: CrawlerRow) => row.origin === 'added' };

interface Props {
  site: SiteConfig;
  selected: CrawlerRow[];
  /** Every default crawler of the chosen kind, whatever the other filters hide. */
  ofKind: CrawlerRow[];
}

export function CrawlerActions({ site, selected, ofKind }: Props): ReactNode {
  const button = (label: string, { patch, fits }: typeof RESTORE, rows: CrawlerRow[]): ReactNode => (
    <Button
      key={label}
      variant="outlined"
      disabled={!rows.some(fits)}
      onClick={() => saveAtOnce(site.id, patch(site, rows.filter(fits)))}
    >
      {label}
    </Button>
  );
  return (
    <Toolbar
      buttons={[
        button('Restore', RESTORE, selected),
        button('Exclude again', EXCLUDE, selected),
        button('Remove', REMOVE, selected),
      ]}
    >
      {ofKind.length > 0 && [
        button(`Restore all ${ofKind[0].kind}`, RESTORE, ofKind),
        button(`Exclude all ${ofKind[0].kind}`, EXCLUDE, ofKind),
      ]}
    </Toolbar>
  );
}
