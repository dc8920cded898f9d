import { ticks, tickStep } from 'd3-array';
import { formatCell, formatTick } from '../../../shared/reportCells.ts';
import { CHART_COLORS, chartOf, heatOf, shortLabel, type HeatGrid, type Plot } from '../../../shared/reportCharts.ts';
import type { Report } from '../../../shared/reports.ts';
import { markup, type Markup } from './markup.ts';

const WIDTH = 960;
const BAR_COUNT = 15;
const ROW = 28;
const TREND = { left: 64, right: WIDTH - 40, top: 12, bottom: 270, ticks: 4, labels: 7 };

interface Drawing {
  height: number;
  shapes: Markup[];
}

const round = (value: number): number => Math.round(value * 100) / 100;

function text(x: number, y: number, anchor: 'start' | 'middle' | 'end', content: string): Markup {
  return markup`<text x="${round(x)}" y="${round(y)}" text-anchor="${anchor}">${content}</text>`;
}

function box(x: number, y: number, width: number, height: number, color: string, tip: string, opacity = 1): Markup {
  return markup`<rect x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}" rx="2" fill="${color}" opacity="${round(opacity)}"><title>${tip}</title></rect>`;
}

function drawBars({ labels, series: [{ values, color }], type }: Plot): Drawing {
  const short = labels.map((label) => shortLabel(label, 52));
  const left = 24 + 7 * Math.max(...short.map((label) => label.length));
  const peak = Math.max(...values.map((value) => value ?? 0)) || 1;
  const shapes = values.flatMap((value, index) => {
    const width = ((WIDTH - left - 90) * Math.max(value ?? 0, 0)) / peak;
    const middle = (index + 0.5) * ROW;
    return [
      text(left - 10, middle, 'end', short[index]),
      box(left, middle - 9, width, 18, color, labels[index]),
      text(left + width + 8, middle, 'start', formatCell(type, value)),
    ];
  });
  return { height: values.length * ROW, shapes };
}

function drawTrend({ labels, series, stacked, type }: Plot): Drawing {
  const { left, right, top, bottom } = TREND;
  const valuesAt = (index: number): number[] => series.map(({ values }) => values[index] ?? 0);
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const peak = labels.reduce(
    (most, _, index) => Math.max(most, stacked ? sum(valuesAt(index)) : Math.max(...valuesAt(index))),
    TREND.ticks,
  );
  const step = tickStep(0, peak, TREND.ticks);
  const ceiling = Math.ceil(peak / step) * step;
  const band = (right - left) / labels.length;
  const x = (index: number): number => round(left + (index + 0.5) * band);
  const y = (value: number): number => round(bottom - ((bottom - top) * value) / ceiling);

  const grid = ticks(0, ceiling, ceiling / step).flatMap((value) => [
    markup`<path class="grid" d="M${left} ${y(value)}H${right}"/>`,
    text(left - 8, y(value), 'end', formatTick(type, value)),
  ]);
  const stride = Math.ceil(labels.length / TREND.labels);
  const axis = labels.flatMap((label, index) => (index % stride ? [] : text(x(index), bottom + 16, 'middle', label)));
  const marks = series.flatMap(({ label, color, values }, position) => {
    const points = values.flatMap((value, index) =>
      value === null ? [] : { index, value, tip: `${labels[index]}, ${label}: ${formatCell(type, value)}` },
    );
    if (stacked) {
      const width = Math.min(band * 0.75, 64);
      return points.flatMap(({ index, value, tip }) => {
        const end = y(sum(valuesAt(index).slice(0, position + 1)));
        return value > 0 ? box(x(index) - width / 2, end, width, bottom - y(value), color, tip) : [];
      });
    }
    const line = points.map(({ index, value }) => `${x(index)},${y(value)}`).join(' ');
    const dots = (band > 12 ? points : []).map(
      ({ index, value, tip }) =>
        markup`<circle cx="${x(index)}" cy="${y(value)}" r="3.5" fill="${color}"><title>${tip}</title></circle>`,
    );
    return [markup`<polyline points="${line}" stroke="${color}"/>`, ...dots];
  });
  return { height: bottom + 28, shapes: [...grid, ...axis, ...marks] };
}

function drawHeatMap({ xs, ys, peak, valueAt, measure }: HeatGrid): Drawing {
  const left = 90;
  const width = (WIDTH - left) / xs.length;
  const cells = ys.flatMap((y, row) => [
    text(left - 10, (row + 0.5) * ROW, 'end', y),
    ...xs.map((x, column) => {
      const value = valueAt(x, y);
      const tip = `${y} ${x}: ${formatCell(measure.type, value)}`;
      return box(left + column * width, row * ROW, width - 3, ROW - 3, CHART_COLORS[0], tip, heatOf(value, peak));
    }),
  ]);
  const axis = xs.flatMap((x, column) =>
    column % 2 ? [] : text(left + (column + 0.5) * width, ys.length * ROW + 10, 'middle', x),
  );
  return { height: ys.length * ROW + 22, shapes: [...cells, ...axis] };
}

/** A figure with its legend; null when there is nothing to draw. */
export function svgChart(report: Report): Markup | null {
  const chart = chartOf(report, BAR_COUNT);
  if (!chart) return null;
  const { height, shapes } =
    chart.kind === 'heatMap' ? drawHeatMap(chart) : chart.kind === 'bars' ? drawBars(chart) : drawTrend(chart);
  const legend = (chart.kind === 'heatMap' ? [{ ...chart.measure, color: CHART_COLORS[0] }] : chart.series).map(
    ({ label, color }) =>
      markup`<span><svg width="10" height="10"><rect width="10" height="10" rx="3" fill="${color}"/></svg> ${label}</span>`,
  );
  return markup`<figure><figcaption>${legend}</figcaption><svg role="img" aria-label="Chart of ${report.title}" viewBox="0 0 ${WIDTH} ${height}">${shapes}</svg></figure>`;
}
