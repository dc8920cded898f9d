import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { CrawlerRow } from '../../shared/crawlers.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { saveAtOnce } from '../app/store.ts';
import { plural } from '../ui/format.ts';
import { Toolbar } from '../ui/Toolbar.tsx';
import { excludingAgain, removing, restoring } from './crawlerState.ts';

const ACTIONS = [
  { label: 'Restore', patch: restoring, fits: (row: CrawlerRow) => row.origin === 'default' && !row.restored },
  { label: 'Exclude again', patch: excludingAgain, fits: (row: CrawlerRow) => row.restored },
  { label: 'Remove', patch: removing, fits: (row: CrawlerRow) => row.origin === 'added' },
];

function describe(selected: CrawlerRow[]): string {
  if (selected.length === 0) return 'Select a crawler to restore it: later imports then keep its hits.';
  if (selected.length > 1) return `${plural(selected.length, 'crawler')} selected.`;
  const [{ name, description, pattern }] = selected;
  return `${name}: ${description || pattern}`;
}

export function CrawlerActions({ site, selected }: { site: SiteConfig; selected: CrawlerRow[] }): ReactNode {
  return (
    <Toolbar
      buttons={ACTIONS.map(({ label, patch, fits }) => (
        <Button
          key={label}
          variant="outlined"
          disabled={!selected.some(fits)}
          onClick={() => saveAtOnce(site.id, patch(site, selected.filter(fits)))}
        >
          {label}
        </Button>
      ))}
    >
      <Typography variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        {describe(selected)}
      </Typography>
    </Toolbar>
  );
}
