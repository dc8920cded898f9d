import type { preparationChannels } from '../../../shared/contract/preparation.ts';
import type { Handlers } from '../handler.ts';
import { prepareReports } from './prepare.ts';

export const preparationHandlers: Handlers<typeof preparationChannels> = {
  'reports.prepare': (_, { workspace }) => prepareReports(workspace),
};
