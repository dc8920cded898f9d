import type { NewSite } from '../../shared/site.ts';
import { request } from '../api.ts';
import { refresh } from '../app/store.ts';

export function newSite(name: string): NewSite {
  return { name, timeZone: Temporal.Now.timeZoneId(), classicFileTypes: false };
}

/** Adds the site and shows it. */
export async function addSite(site: NewSite): Promise<void> {
  await refresh((await request('sites.add', site)).id);
}
