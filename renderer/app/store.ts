import { create } from 'zustand';
import { messageOf } from '../../shared/errors.ts';
import type { PageName } from '../../shared/pageNames.ts';
import type { Site, SiteConfig, SitePatch } from '../../shared/site.ts';
import { request } from '../api.ts';

interface AppState {
  /** Null until the workspace has been read. */
  sites: Site[] | null;
  site: SiteConfig | null;
  /** Why the workspace cannot be read. */
  workspaceProblem: string | null;
  isBackingUp: boolean;
  page: PageName;
  /** Rises whenever settings or imported data change, so that pages ask again. */
  revision: number;
  notice: { severity: 'error' | 'success'; text: string } | null;
}

export const useApp = create<AppState>(() => ({
  sites: null,
  site: null,
  workspaceProblem: null,
  isBackingUp: false,
  page: 'Overview',
  revision: 0,
  notice: null,
}));

let wantedSiteId: number | undefined;

/** Reads the sites again, and shows the given one, else the current one, else the first. */
export async function refresh(siteId?: number): Promise<void> {
  wantedSiteId = siteId ?? wantedSiteId;
  const sites = await request('sites.list', {});
  const shown = sites.find(({ id }) => id === wantedSiteId) ?? sites.at(0);
  const site = shown ? await request('sites.get', { siteId: shown.id }) : null;
  useApp.setState(({ revision }) => ({ sites, site, revision: revision + 1 }));
}

export async function saveSite(siteId: number, patch: SitePatch): Promise<SiteConfig> {
  const saved = await request('sites.save', { siteId, patch });
  await refresh();
  return saved;
}

export function showError(error: unknown): void {
  useApp.setState({ notice: { severity: 'error', text: messageOf(error) } });
}

export function showSuccess(text: string): void {
  useApp.setState({ notice: { severity: 'success', text } });
}

/** For pages, which have no OK button to report a failure at. */
export function saveAtOnce(siteId: number, patch: SitePatch): void {
  saveSite(siteId, patch).catch(showError);
}
