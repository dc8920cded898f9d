import { Box, Paper, Stack, Typography } from '@mui/material';
import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { CHART_COLORS, chartOf } from '../../shared/reportCharts.ts';
import type { Report } from '../../shared/reports.ts';
import { HeatMap } from './HeatMap.tsx';

const PlotChart = lazy(() => import('./PlotChart.tsx'));
const BAR_COUNT = 10;

interface Props {
  report: Report;
  title: string;
  subtitle?: string;
  /** Of the plot, in CSS. */
  height: string;
}

export function ChartCard({ report, title, subtitle, height }: Props): ReactNode {
  const chart = useMemo(() => chartOf(report, BAR_COUNT), [report]);
  const legend = chart?.kind === 'heatMap' ? [{ ...chart.measure, color: CHART_COLORS[0] }] : (chart?.series ?? []);
  return (
    <Paper
      component="figure"
      aria-label={`Chart of ${title}`}
      variant="outlined"
      sx={{ m: 0, px: 2, py: 1.25, minWidth: 0 }}
    >
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'baseline', gap: '2px 12px', mb: 0.75 }}>
        <Typography variant="h2">{title}</Typography>
        <Typography variant="caption" color="textSecondary" sx={{ flex: '1 1 auto', overflowWrap: 'anywhere' }}>
          {subtitle}
        </Typography>
        <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 1.5, typography: 'caption' }}>
          {legend.map(({ label, color }) => (
            <span key={label}>
              <Box
                component="span"
                sx={{ display: 'inline-block', width: 9, height: 9, mr: 0.6, borderRadius: '3px', bgcolor: color }}
              />
              {label}
            </span>
          ))}
        </Stack>
      </Stack>
      <Box sx={{ height }}>
        {!chart && (
          <Typography color="textSecondary" sx={{ height: '100%', alignContent: 'center', textAlign: 'center' }}>
            Nothing to draw for this period.
          </Typography>
        )}
        <Suspense>
          {chart && (chart.kind === 'heatMap' ? <HeatMap grid={chart} /> : <PlotChart plot={chart} />)}
        </Suspense>
      </Box>
    </Paper>
  );
}
