import type { settingsFileChannels } from '../../../shared/contract/settingsFile.ts';
import { describeChanges } from '../admin/describeChanges.ts';
import { changeSite, readSite } from '../admin/sites.ts';
import type { Handlers } from '../handler.ts';
import { readJsonFile, writeJsonFile } from '../jsonFile.ts';
import { SETTINGS_FORMAT, toSettingsFile } from './format.ts';
import { withSettingsFile } from './withSettingsFile.ts';

export const settingsFileHandlers: Handlers<typeof settingsFileChannels> = {
  'settingsFile.export': ({ siteId, file }, { workspace }) =>
    writeJsonFile(file, SETTINGS_FORMAT, toSettingsFile(readSite(workspace.admin, siteId))),

  async 'settingsFile.load'({ siteId, file, dryRun }, { workspace }) {
    const settingsFile = await readJsonFile(file, SETTINGS_FORMAT);
    const before = readSite(workspace.admin, siteId);
    let unusedId = 0;
    const after = dryRun
      ? withSettingsFile(before, settingsFile, () => --unusedId)
      : changeSite(workspace, siteId, (saved, newId) => withSettingsFile(saved, settingsFile, newId));
    return describeChanges(before, after);
  },
};
