import { nothing, returning } from './channel.ts';

/** What synchronization will do to one site, in an admin's words. */
export interface SiteChanges {
  site: string;
  changes: string[];
}

export const syncChannels = {
  'sync.status': returning<{ inSync: boolean }>()('desk', nothing),
  'sync.preview': returning<SiteChanges[]>()('desk', nothing),
  'sync.run': returning<void>()('task', nothing),
};
