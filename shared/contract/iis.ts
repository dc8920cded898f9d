import { z } from 'zod';
import type { Server, SiteConfig } from '../site.ts';
import { ofSite, returning } from './channel.ts';

/** A site in applicationHost.config. With no HTTP binding it is no web site, and cannot be taken. */
export interface IisSite extends Pick<Server, 'name' | 'bindings' | 'logDirectory' | 'logType' | 'indexFiles'> {
  id: number;
  /** The virtual roots of its applications. */
  roots: string[];
  /** What was left out, or needs the admin's attention, and why. */
  notes: string[];
}

export interface IisResult {
  site: SiteConfig;
  /** One sentence for each application or server that was added or changed. */
  changes: string[];
  notes: string[];
}

const path = z.string().min(1).max(4096);

export const iisChannels = {
  'iis.list': returning<IisSite[]>()('desk', z.strictObject({ path })),
  'iis.read': returning<IisResult>()(
    'desk',
    ofSite.extend({ path, names: z.array(z.string()).min(1), machine: z.string().trim().max(63) }),
  ),
};
