import type { formatChannels } from '../../../shared/contract/formats.ts';
import { readSite } from '../admin/sites.ts';
import type { Handlers } from '../handler.ts';
import { pauseFor } from '../pause.ts';
import { previewFormat } from './preview.ts';

export const formatHandlers: Handlers<typeof formatChannels> = {
  'formats.preview': ({ siteId, settings, sample }, { workspace, signal }) => {
    const site = readSite(workspace.admin, siteId);
    return previewFormat({ ...site, settings: { ...site.settings, ...settings } }, sample, pauseFor(signal));
  },
};
