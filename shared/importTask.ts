import { z } from 'zod';
import { importRequestSchema, type ImportRequest } from './contract/imports.ts';
import { UserError } from './errors.ts';
import { findByName } from './names.ts';
import type { SiteConfig } from './site.ts';
import { parseTimeRange, type TimeRange } from './timeRange.ts';

const pathsSchema = z.array(
  z
    .string()
    .min(1, 'A path cannot be empty.')
    .regex(/^\P{Cc}*$/u, 'The path holds a control character. In JSON, write each backslash twice.'),
);

/** An import as an admin states it: sites by name, and times as typed. */
export const importTaskSchema = z.strictObject({
  task: z.literal('importLogs'),
  description: importRequestSchema.shape.description,
  /** "all" is Data Warehouse level. */
  sites: z.union([z.literal('all'), z.array(z.string()).min(1, 'Name at least one site.')], {
    error: 'Write "all", or a list of site names such as ["Shop"].',
  }),
  /** With none, the servers' log folders are read. */
  paths: pathsSchema.optional(),
  skipPaths: pathsSchema.optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  retryCount: importRequestSchema.shape.retryCount,
});
export type ImportTask = z.infer<typeof importTaskSchema>;

export function hasLogFolder({ servers }: SiteConfig): boolean {
  return servers.some(({ logDirectory }) => logDirectory !== '');
}

export function sitesOf(names: ImportTask['sites'], allSites: SiteConfig[]): SiteConfig[] {
  const sites = names === 'all' ? allSites : [...new Set(names.map((name) => findByName('site', allSites, name)))];
  if (sites.length === 0)
    throw new UserError(allSites.length > 0 ? 'Select a site.' : 'There is no site. Add one first.');
  return sites;
}

export function rangeFor(sites: SiteConfig[], texts: Pick<ImportTask, 'from' | 'to'>): TimeRange {
  const [range, ...others] = sites.map(({ settings }) => parseTimeRange(texts, settings.timeZone));
  if (others.some(({ from, to }) => from !== range.from || to !== range.to)) {
    throw new UserError('The sites are in different time zones. Give times with an offset, such as 2026-03-31T00:00Z.');
  }
  return range;
}

/** What the engine is asked, or an error that says why the task cannot run in this workspace. */
export function importRequestOf(task: ImportTask, allSites: SiteConfig[]): ImportRequest {
  const { description, paths = [], skipPaths, retryCount } = task;
  const sites = sitesOf(task.sites, allSites);
  if (paths.length === 0 && !sites.some(hasLogFolder)) {
    const subject = sites.length === 1 ? `"${sites[0].name}" has no` : 'None of the sites has a';
    throw new UserError(
      `There is nothing to import from. ${subject} web server with a log folder. Add one, or choose files or folders.`,
    );
  }
  const siteIds = task.sites === 'all' ? null : sites.map(({ id }) => id);
  return { siteIds, description, paths, skipPaths, retryCount, ...rangeFor(sites, task) };
}

export function summarizeImportTask({ description, sites, paths = [], skipPaths = [], from, to }: ImportTask): string {
  const range = [from && `from ${from}`, to && `to ${to}`].filter(Boolean).join(' ');
  const parts = [
    description,
    sites === 'all' ? 'All sites' : sites.join(', '),
    paths.join(', ') || (range ? '' : 'All logs since last import'),
    range && `Logs ${range}`,
    skipPaths.length > 0 && `${skipPaths.length} left out`,
  ];
  return parts.filter(Boolean).join(' · ');
}
