import type { siteChannels } from '../../../shared/contract/sites.ts';
import type { Handlers } from '../handler.ts';
import { addSite, listSites, readSite, removeSite, saveSite } from './sites.ts';

export const siteHandlers: Handlers<typeof siteChannels> = {
  'sites.list': (_, { workspace }) => listSites(workspace.admin),
  'sites.add': (site, { workspace }) => addSite(workspace.admin, site),
  'sites.get': ({ siteId }, { workspace }) => readSite(workspace.admin, siteId),
  'sites.save': ({ siteId, patch }, { workspace }) => saveSite(workspace.admin, siteId, patch),
  'sites.remove': ({ siteId }, { workspace }) => removeSite(workspace.admin, siteId),
};
