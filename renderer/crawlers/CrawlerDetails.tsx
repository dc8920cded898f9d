import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { ReviewedCrawler } from '../../shared/crawlers.ts';
import { ExcludeThis } from '../excludes/ExcludeThis.tsx';
import { plural } from '../ui/format.ts';

function Note({ children }: { children: ReactNode }): ReactNode {
  return (
    <Typography variant="body2" color="textSecondary">
      {children}
    </Typography>
  );
}

export function CrawlerDetails({ selected }: { selected: ReviewedCrawler[] }): ReactNode {
  if (selected.length === 0) {
    return <Note>Select a crawler to see what it is and the agents that it sends, or to restore it.</Note>;
  }
  if (selected.length > 1) return <Note>{plural(selected.length, 'crawler')} selected.</Note>;
  const [{ name, description, pattern, state, activity }] = selected;
  return (
    <>
      <Typography variant="body2">
        <strong>{name}</strong>: {description || `any agent that holds ${pattern}`}
      </Typography>
      {state !== 'Excluded' && <Note>Its hits are imported like a person’s, and only excluded hits count here.</Note>}
      {activity?.agents.map(({ agent, hits }) => (
        <Stack key={agent} direction="row" spacing={1} sx={{ alignItems: 'center' }}>
          <Typography variant="body2" color="textSecondary" sx={{ flex: 1 }}>
            {agent}
          </Typography>
          <Typography variant="body2" sx={{ whiteSpace: 'nowrap' }}>
            {plural(hits, 'hit')}
          </Typography>
          <ExcludeThis agent={agent} />
        </Stack>
      ))}
    </>
  );
}
