import { Box, Button, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { ReportFilter } from '../../shared/contract/reports.ts';
import { formatCell } from '../../shared/reportCells.ts';
import { CHART_COLORS, chartOf } from '../../shared/reportCharts.ts';
import { useRequest } from '../app/useRequest.ts';
import { showReport } from '../reports/store.ts';

const PAGE_COUNT = 7;

export function TopPages({ filter }: { filter: ReportFilter }): ReactNode {
  const { value: report, error } = useRequest('reports.run', { ...filter, name: 'pages', limit: PAGE_COUNT });
  const chart = report && chartOf(report, PAGE_COUNT);
  const plot = chart?.kind === 'bars' ? chart : null;
  const values = plot?.series[0].values.map((value) => value ?? 0) ?? [];
  return (
    <Paper component="section" aria-label="Top pages" variant="outlined" sx={{ px: 2, py: 1 }}>
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', mb: 0.25 }}>
        <Typography variant="h2">Top pages</Typography>
        <Button sx={{ mr: -1.5 }} onClick={() => showReport('pages')}>
          All pages
        </Button>
      </Stack>
      {(error || chart === null) && (
        <Typography color="textSecondary">{error ?? 'No page requests in this period.'}</Typography>
      )}
      {plot?.labels.map((label, index) => (
        <Stack
          key={index}
          direction="row"
          spacing={1}
          sx={{ mb: '3px', px: 1, py: '3px', borderRadius: '4px', typography: 'body2' }}
          style={{
            background: `linear-gradient(90deg, ${CHART_COLORS[0]}30 ${(100 * values[index]) / values[0]}%, transparent 0)`,
          }}
        >
          <Typography variant="inherit" noWrap title={label} sx={{ flex: 1 }}>
            {label}
          </Typography>
          <Box sx={{ fontWeight: 600 }}>{formatCell(plot.type, values[index])}</Box>
        </Stack>
      ))}
    </Paper>
  );
}
