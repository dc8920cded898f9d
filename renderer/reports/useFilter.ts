import type { ReportFilter } from '../../shared/contract/reports.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { useRequest } from '../app/useRequest.ts';
import { daysOfData, presetDays, rangeOf, type Days } from './period.ts';
import { useReports, type FilterChoice } from './store.ts';

const DEFAULT_CHOICE: FilterChoice = { preset: 'thirtyDays', custom: { from: '', to: '' } };

export interface FilterState {
  choice: FilterChoice;
  change: (changes: Partial<FilterChoice>) => void;
  /** The days that have data: null with none, and undefined until that is known. */
  data?: Days | null;
  days?: Days;
  /** Null while there is nothing to ask for. */
  filter: ReportFilter | null;
  problem?: string;
}

/** The application and period that the Overview and the reports share. */
export function useFilter(site: SiteConfig): FilterState {
  const { timeZone } = site.settings;
  const { value: span, error } = useRequest('reports.span', { siteId: site.id });
  const saved = useReports(({ filters }) => filters[site.id]) ?? DEFAULT_CHOICE;
  const choice = { ...saved, applicationId: site.applications.find(({ id }) => id === saved.applicationId)?.id };
  const change = (changes: Partial<FilterChoice>): void =>
    useReports.setState(({ filters }) => ({ filters: { ...filters, [site.id]: { ...choice, ...changes } } }));
  if (!span) return { choice, change, data: span, filter: null, problem: error };

  const data = daysOfData(span, timeZone);
  const days = choice.preset === 'custom' ? choice.custom : presetDays(choice.preset, data);
  const { range, problem } = rangeOf(days, timeZone);
  const filter = range ? { siteId: site.id, applicationId: choice.applicationId, ...range } : null;
  return { choice, change, data, days, filter, problem };
}
