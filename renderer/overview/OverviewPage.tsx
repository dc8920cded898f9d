import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { useRequest } from '../app/useRequest.ts';
import { ChartCard } from '../reports/ChartCard.tsx';
import { EmptyState } from '../reports/EmptyState.tsx';
import { FilterBar } from '../reports/FilterBar.tsx';
import { useFilter } from '../reports/useFilter.ts';
import { OutcomeBreakdown } from '../result/OutcomeBreakdown.tsx';
import { ResultView } from '../result/ResultView.tsx';
import { Page } from '../ui/Page.tsx';
import { Figures } from './Figures.tsx';
import { FirstStart } from './FirstStart.tsx';
import { TopPages } from './TopPages.tsx';

/** The last import, if there was one, shows why. */
function WithoutHits({ site }: { site: SiteConfig }): ReactNode {
  const { value: imports, error } = useRequest('imports.list', { siteId: site.id });
  if (!imports) return error && <Page title={site.name} error={error} />;
  if (imports.length === 0) return <FirstStart />;
  return (
    <Page title={site.name} subtitle="The warehouse has no hits of this site. This was its last import.">
      <ResultView key={imports[0].importId} result={imports[0]} timeZone={site.settings.timeZone} />
    </Page>
  );
}

export function OverviewPage({ site }: { site: SiteConfig }): ReactNode {
  const state = useFilter(site);
  const { filter, data, days, problem } = state;
  const { value: overview, error, loading } = useRequest('reports.overview', filter);
  if (data === null) return <WithoutHits site={site} />;
  if (!data) return problem && <Page title={site.name} error={problem} />;
  const period = `${days?.from || data.from} to ${days?.to || data.to}`;
  return (
    <Page
      title={site.name}
      subtitle={`${period}${overview?.before ? ', against the period before' : ''}`}
      error={problem ?? error}
      actions={<FilterBar site={site} state={state} />}
    >
      {overview?.totals.hits === 0 && (
        <EmptyState title="No hits in this period" notes={[`The site has data from ${data.from} to ${data.to}.`]} />
      )}
      {filter && overview && overview.totals.hits > 0 && (
        <Stack aria-busy={loading} spacing={1} sx={{ opacity: loading ? 0.6 : 1, transition: 'opacity 0.1s 0.15s' }}>
          <Figures overview={overview} />
          <ChartCard
            report={overview.trend}
            title="Trend"
            subtitle={site.settings.timeZone}
            height="clamp(140px, 100vh - 528px, 340px)"
          />
          <Box sx={{ display: 'grid', gap: 1, gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' }}>
            <OutcomeBreakdown title="Where the hits went" outcomes={overview.outcomes} />
            <TopPages filter={filter} />
          </Box>
        </Stack>
      )}
    </Page>
  );
}
