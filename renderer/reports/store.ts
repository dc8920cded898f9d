import { create } from 'zustand';
import { REPORTS, type ReportName } from '../../shared/reports.ts';
import { useApp } from '../app/store.ts';
import type { Days, Preset } from './period.ts';

export interface FilterChoice {
  preset: Preset;
  custom: Days;
  applicationId?: number;
}

interface ReportsState {
  name: ReportName;
  by?: string;
  /** By site. */
  filters: Record<number, FilterChoice | undefined>;
}

export const useReports = create<ReportsState>(() => ({ name: 'summary-hit-counts', by: 'day', filters: {} }));

/** Keeps the variant, if this report has it too. */
export function showReport(name: ReportName): void {
  const variants: readonly string[] = REPORTS[name].by;
  useReports.setState(({ by }) => ({ name, by: variants.find((variant) => variant === by) ?? variants.at(0) }));
  useApp.setState({ page: 'Reports' });
}
