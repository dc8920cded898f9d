import type { siteChannels } from '../../../shared/contract/sites.ts';
import type { Handlers } from '../handler.ts';
import { writeKeys } from '../tickets/keyFile.ts';
import { addSite, listSites, readAllSites, readSite, removeSite, saveSite } from './sites.ts';

export const siteHandlers: Handlers<typeof siteChannels> = {
  'sites.list': (_, { workspace }) => listSites(workspace.admin),
  'sites.all': (_, { workspace }) => readAllSites(workspace.admin),
  'sites.add': (site, { workspace }) => addSite(workspace, site),
  'sites.get': ({ siteId }, { workspace }) => readSite(workspace.admin, siteId),
  'sites.save': ({ siteId, patch }, { workspace }) => saveSite(workspace, siteId, patch),
  'sites.remove': ({ siteId }, { workspace }) => {
    removeSite(workspace.admin, siteId);
    writeKeys(workspace, siteId, []);
  },
};
