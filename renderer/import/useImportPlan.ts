import type { LogFileInfo } from '../../shared/imports.ts';
import { hasLogFolder, rangeFor, sitesOf } from '../../shared/importTask.ts';
import type { SiteConfig } from '../../shared/site.ts';
import type { TimeRange } from '../../shared/timeRange.ts';
import { useRequest } from '../app/useRequest.ts';
import { tried } from '../ui/tried.ts';
import { taskOf, type ImportFormValues } from './form.ts';

/** What the form's choices come to in this workspace. */
export interface ImportPlan {
  allSites: SiteConfig[];
  sites: SiteConfig[];
  /** The sites that the choice needs a log folder of, and that have none. */
  withoutFolder: SiteConfig[];
  timeZone: string;
  files: LogFileInfo[];
  ticked: LogFileInfo[];
  /** Files in log folders that are not listed, as they have nothing to give. */
  hidden: { imported: number; outOfRange: number };
  loading: boolean;
  siteProblem?: string;
  rangeProblem?: string;
  error?: string;
  /** Whether the choices make a task, whatever files there are now. */
  isComplete: boolean;
}

function isOutside({ firstTime, lastTime }: LogFileInfo, { from = -Infinity, to = Infinity }: TimeRange = {}): boolean {
  return (firstTime !== null && firstTime >= to) || (lastTime !== null && lastTime < from);
}

/** While it is not `active`, no file is looked at. */
export function useImportPlan(form: ImportFormValues, active = true): ImportPlan {
  const task = taskOf(form);
  const all = useRequest('sites.all', {});
  const allSites = all.value ?? [];
  const { value: sites = [], problem: siteProblem } = all.value ? tried(() => sitesOf(task.sites, allSites)) : {};
  const { value: range, problem: rangeProblem } = tried(() => rangeFor(sites, task));

  const isChosen = form.source === 'chosen';
  const hasPlaces = sites.length > 0 && (isChosen ? form.paths.length > 0 : sites.some(hasLogFolder));
  const choice = { siteIds: sites.map(({ id }) => id), paths: task.paths ?? [] };
  const { value: found = [], loading, error } = useRequest('imports.inspect', active && hasPlaces ? choice : null);
  const unimported = isChosen ? found : found.filter(({ state }) => state !== 'imported');
  const files = isChosen ? found : unimported.filter((file) => !isOutside(file, range));
  const lacksRange = form.source === 'range' && !task.from && !task.to;
  return {
    allSites,
    sites,
    withoutFolder: isChosen ? [] : sites.filter((site) => !hasLogFolder(site)),
    timeZone: sites.at(0)?.settings.timeZone ?? 'UTC',
    files,
    ticked: files.filter(({ path }) => !form.unticked.has(path)),
    hidden: { imported: found.length - unimported.length, outOfRange: unimported.length - files.length },
    loading,
    siteProblem,
    rangeProblem,
    error: all.error ?? error,
    isComplete: hasPlaces && !rangeProblem && !lacksRange,
  };
}
