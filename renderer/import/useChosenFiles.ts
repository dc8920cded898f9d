import type { LogFileInfo } from '../../shared/imports.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { useRequest } from '../app/useRequest.ts';
import { useImport } from './store.ts';

export interface ChosenFiles {
  files: LogFileInfo[];
  ticked: LogFileInfo[];
  loading: boolean;
  error?: string;
  canImport: boolean;
}

export function useChosenFiles(site: SiteConfig | null): ChosenFiles {
  const paths = useImport((state) => state.paths);
  const unticked = useImport((state) => state.unticked);
  const choice = site && paths.length > 0 ? { siteIds: [site.id], paths } : null;
  const { value: files = [], loading, error } = useRequest('imports.inspect', choice);
  const ticked = files.filter(({ path }) => !unticked.has(path));
  return { files, ticked, loading, error, canImport: ticked.length > 0 };
}
