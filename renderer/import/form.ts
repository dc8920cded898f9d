import type { ImportTask } from '../../shared/importTask.ts';

/** What the import form holds, in its own dialog and in a package alike. */
export interface ImportFormValues {
  description: string;
  level: 'site' | 'warehouse';
  siteNames: string[];
  /** "new" and "range" read the servers' log folders. */
  source: 'new' | 'range' | 'chosen';
  /** The chosen files and folders. */
  paths: string[];
  unticked: ReadonlySet<string>;
  from: string;
  to: string;
  /** Null for the sites' own setting. */
  retryCount: number | null;
}

export interface ImportFormProps {
  form: ImportFormValues;
  onChange: (changes: Partial<ImportFormValues>) => void;
}

export function formOf(task: Omit<ImportTask, 'task'>): ImportFormValues {
  const { description = '', sites, paths = [], skipPaths, from = '', to = '', retryCount = null } = task;
  return {
    description,
    level: sites === 'all' ? 'warehouse' : 'site',
    siteNames: sites === 'all' ? [] : sites,
    source: paths.length > 0 ? 'chosen' : from || to ? 'range' : 'new',
    paths,
    unticked: new Set(skipPaths),
    from,
    to,
    retryCount,
  };
}

export function taskOf(form: ImportFormValues): ImportTask {
  const limit = (text: string): string | undefined => (form.source !== 'new' && text.trim()) || undefined;
  return {
    task: 'importLogs',
    description: form.description.trim() || undefined,
    sites: form.level === 'warehouse' ? 'all' : form.siteNames,
    paths: form.source === 'chosen' ? form.paths : undefined,
    skipPaths: form.unticked.size > 0 ? [...form.unticked] : undefined,
    from: limit(form.from),
    to: limit(form.to),
    retryCount: form.retryCount ?? undefined,
  };
}

export function withPaths({ paths }: ImportFormValues, more: string[]): Partial<ImportFormValues> {
  return { source: 'chosen', paths: [...new Set([...paths, ...more])] };
}
