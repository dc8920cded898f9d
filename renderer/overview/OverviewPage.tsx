import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { ImportResult } from '../../shared/imports.ts';
import type { Outcome } from '../../shared/outcomes.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { useRequest } from '../app/useRequest.ts';
import { bytesSentStat } from '../result/bytesSentStat.ts';
import { ResultView } from '../result/ResultView.tsx';
import { formatCount, formatSpan, plural } from '../ui/format.ts';
import { Page } from '../ui/Page.tsx';
import { Stats, type Stat } from '../ui/Stats.tsx';
import { FirstStart } from './FirstStart.tsx';

const HIT_OUTCOMES: Outcome[] = [
  'host',
  'crawler',
  'fileType',
  'fileExpression',
  'query',
  'status',
  'method',
  'request',
];

/** Visits and users are left out: they run across imports, so their sums would count some twice. */
function totalsOf(imports: ImportResult[]): Stat[] {
  const total = (...wanted: Outcome[]): string =>
    formatCount(imports.flatMap(({ outcomes }) => wanted.map((outcome) => outcomes[outcome])).reduce((a, b) => a + b));
  return [
    { label: 'All hits', value: total(...HIT_OUTCOMES) },
    { label: 'All requests', value: total('request') },
    { label: 'Crawler hits', value: total('crawler') },
    bytesSentStat(imports),
  ];
}

export function OverviewPage({ site }: { site: SiteConfig }): ReactNode {
  const { value: imports, error } = useRequest('imports.list', { siteId: site.id });
  if (!imports) return error && <Page title={site.name} error={error} />;
  if (imports.length === 0) return <FirstStart />;
  const { timeZone } = site.settings;
  const times = imports.flatMap(({ firstTime, lastTime }) => [firstTime, lastTime]).filter((time) => time !== null);
  const span =
    times.length > 0 && formatSpan({ firstTime: Math.min(...times), lastTime: Math.max(...times) }, timeZone);
  const [last] = imports;
  return (
    <Page title={site.name} subtitle={`Totals over ${plural(imports.length, 'import')}${span ? `, ${span}` : ''}`}>
      {span && <Stats stats={totalsOf(imports)} />}
      <Typography variant="h2" sx={{ mt: 1, overflowWrap: 'anywhere' }}>
        Last import{last.description && `: ${last.description}`}
      </Typography>
      <ResultView key={last.importId} result={last} timeZone={timeZone} />
    </Page>
  );
}
