import type { iisChannels, IisSite } from '../../../shared/contract/iis.ts';
import { UserError } from '../../../shared/errors.ts';
import { sitePatchSchema } from '../../../shared/site.ts';
import { sameName } from '../../../shared/topology.ts';
import { parseInput } from '../../../shared/validation.ts';
import { readSite, saveSite } from '../admin/sites.ts';
import type { Handlers } from '../handler.ts';
import { mergeSites } from './mergeSites.ts';

async function listSites(path: string): Promise<IisSite[]> {
  const { readSites } = await import('./readSites.ts');
  return readSites(path);
}

function webSiteNamed(sites: IisSite[], name: string): IisSite {
  const site = sites.find((each) => sameName(each.name, name.trim()));
  if (!site) throw new UserError(`The file has no IIS site named "${name}".`);
  if (site.bindings.length === 0)
    throw new UserError(`"${site.name}" is no web site: it has no HTTP or HTTPS binding.`);
  return site;
}

export const iisHandlers: Handlers<typeof iisChannels> = {
  'iis.list': ({ path }) => listSites(path),
  'iis.read': async ({ siteId, path, names, machine }, { workspace }) => {
    const sites = await listSites(path);
    const chosen = [...new Set(names.map((name) => webSiteNamed(sites, name)))];
    const merge = workspace.admin.transaction(() => {
      const { patch, ...report } = mergeSites(readSite(workspace.admin, siteId), chosen, machine);
      return { site: saveSite(workspace, siteId, parseInput(sitePatchSchema, patch)), ...report };
    });
    return merge.immediate();
  },
};
