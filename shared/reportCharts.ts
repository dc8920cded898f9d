// What a report's chart shows, for the window and the exported page alike.
import { OUTCOME_COLORS } from './outcomeColors.ts';
import { OUTCOME_LABELS, OUTCOMES } from './outcomes.ts';
import type { Cell, Report, ReportColumn } from './reports.ts';

export const CHART_COLORS = Object.values(OUTCOME_COLORS);

export interface Series {
  label: string;
  color: string;
  values: (number | null)[];
}

export interface Plot {
  kind: 'trend' | 'bars';
  type: ReportColumn['type'];
  labels: string[];
  series: Series[];
  stacked: boolean;
}

export interface HeatGrid {
  kind: 'heatMap';
  measure: ReportColumn;
  xs: string[];
  ys: string[];
  peak: number;
  valueAt: (x: string, y: string) => number;
}

const numberOf = (cell: Cell): number | null => (typeof cell === 'number' ? cell : null);

/** An outcome has the same colour everywhere. */
function colorOf({ key, label }: ReportColumn, position: number): string {
  const outcome = OUTCOMES.find((name) => key.startsWith(name) || label === OUTCOME_LABELS[name]);
  return outcome ? OUTCOME_COLORS[outcome] : CHART_COLORS[position % CHART_COLORS.length];
}

export function rowLabel({ name }: Report, row: Record<string, Cell>, keys: string[]): string {
  const parts = keys.map((key) => String(row[key] ?? '')).filter(Boolean);
  return parts.join(name === 'paths' ? ' › ' : ' · ');
}

/** Null when there is nothing to draw. A bar chart takes the first `barCount` rows. */
export function chartOf(report: Report, barCount: number): Plot | HeatGrid | null {
  const { chart, columns, rows } = report;
  const column = (key: string): ReportColumn => columns.find((candidate) => candidate.key === key)!;
  const keys = chart.kind === 'trend' ? chart.series : [chart.value];
  const drawn = keys.filter((key) => rows.some((row) => row[key]));
  if (drawn.length === 0) return null;

  if (chart.kind === 'heatMap') {
    const distinct = (key: string): string[] => [...new Set(rows.map((row) => String(row[key])))];
    const values = new Map(rows.map((row) => [`${row[chart.x]} ${row[chart.y]}`, numberOf(row[chart.value]) ?? 0]));
    return {
      kind: 'heatMap',
      measure: column(chart.value),
      xs: distinct(chart.x),
      ys: distinct(chart.y),
      peak: Math.max(...values.values()),
      valueAt: (x, y) => values.get(`${x} ${y}`) ?? 0,
    };
  }

  const shown = chart.kind === 'bars' ? rows.slice(0, barCount) : rows;
  const labelKeys = chart.kind === 'bars' ? chart.labels : [chart.x];
  return {
    kind: chart.kind,
    type: column(drawn[0]).type,
    stacked: chart.kind === 'trend' && chart.stacked,
    labels: shown.map((row) => rowLabel(report, row, labelKeys)),
    series: drawn.map((key) => ({
      label: column(key).label,
      color: chart.kind === 'bars' ? CHART_COLORS[0] : colorOf(column(key), keys.indexOf(key)),
      values: shown.map((row) => numberOf(row[key])),
    })),
  };
}

/** Cuts out the middle, because long paths tend to differ at their ends. */
export function shortLabel(label: string, length: number): string {
  const characters = [...label];
  if (characters.length <= length) return label;
  const head = Math.floor(length / 3);
  return `${characters.slice(0, head).join('')}…${characters.slice(head + 1 - length).join('')}`;
}

/** How strongly a heat map's cell is coloured, from 0 to 1. */
export function heatOf(value: number, peak: number): number {
  return value > 0 ? 0.16 + (0.84 * value) / peak : 0.05;
}
