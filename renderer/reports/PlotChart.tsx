import { BarChart } from '@mui/x-charts/BarChart';
import { LineChart } from '@mui/x-charts/LineChart';
import type { ReactNode } from 'react';
import { formatCell, formatTick } from '../../shared/reportCells.ts';
import { shortLabel, type Plot } from '../../shared/reportCharts.ts';

/** Past this, bars are too thin to see and too many to draw quickly. */
const MOST_COLUMNS = 100;
const LABEL_LENGTH = 44;
const CHARACTER_WIDTH = 6.6;

const tickLabelStyle = { fontSize: 11.5, fill: 'var(--mui-palette-text-secondary)' };
const bareAxis = { disableLine: true, disableTicks: true, tickLabelStyle };
const common = { skipAnimation: true, hideLegend: true, margin: { top: 8, right: 44, bottom: 0, left: 0 } };

export default function PlotChart({ plot }: { plot: Plot }): ReactNode {
  const { kind, type, labels, stacked } = plot;
  const series = plot.series.map(({ label, color, values }) => ({
    label,
    color,
    data: values,
    stack: stacked ? 'all' : undefined,
    valueFormatter: (value: number | null) => formatCell(type, value),
  }));
  const labelAxis = {
    ...bareAxis,
    // Positions, because two rows can have one label.
    data: labels.map((_, index) => index),
    valueFormatter: (index: number, { location }: { location: string }) =>
      location === 'tick' ? shortLabel(labels[index], LABEL_LENGTH) : labels[index],
  };

  if (kind === 'bars') {
    const longest = Math.min(LABEL_LENGTH, Math.max(...labels.map((label) => label.length)));
    const peak = Math.max(...series[0].data.map((value) => value ?? 0));
    return (
      <BarChart
        {...common}
        layout="horizontal"
        borderRadius={3}
        margin={{ top: 0, right: 24, bottom: 0, left: 0 }}
        series={[
          {
            ...series[0],
            minBarSize: 2,
            barLabel: ({ value }) => formatCell(type, value),
            barLabelPlacement: 'outside',
          },
        ]}
        xAxis={[{ position: 'none', max: peak * 1.12 }]}
        yAxis={[
          {
            ...labelAxis,
            scaleType: 'band',
            categoryGapRatio: Math.max(0.28, 1 - labels.length / 7),
            tickLabelInterval: () => true,
            width: 24 + longest * CHARACTER_WIDTH,
          },
        ]}
        sx={{ '.MuiBarChart-label': { fontSize: 11.5, translate: '4px' } }}
      />
    );
  }

  const valueAxis = { ...bareAxis, min: 0, width: 56, tickNumber: 4, tickMinStep: 1 };
  const yAxis = [{ ...valueAxis, valueFormatter: (value: number) => formatTick(type, value) }];
  const trend = { ...common, grid: { horizontal: true }, yAxis };
  const xAxis = { ...labelAxis, height: 26, tickLabelMinGap: 20 };
  if (labels.length === 1 || (stacked && labels.length <= MOST_COLUMNS)) {
    const categoryGapRatio = labels.length < 5 ? 0.7 : 0.3;
    return <BarChart {...trend} series={series} xAxis={[{ ...xAxis, scaleType: 'band', categoryGapRatio }]} />;
  }
  return (
    <LineChart
      {...trend}
      series={series.map((line, index) => ({
        ...line,
        curve: 'linear',
        area: stacked || index === 0,
      }))}
      xAxis={[{ ...xAxis, scaleType: 'point' }]}
      sx={{
        '.MuiLineChart-area': { opacity: stacked ? 0.9 : 0.12, filter: 'none' },
        '.MuiLineChart-line': { strokeWidth: stacked ? 0 : 2 },
      }}
    />
  );
}
