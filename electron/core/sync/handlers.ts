import type { syncChannels } from '../../../shared/contract/sync.ts';
import type { Handlers } from '../handler.ts';
import { asWriter } from '../warehouse/tasks.ts';
import { previewSynchronization } from './preview.ts';
import { isInSync, synchronize } from './synchronize.ts';

export const syncHandlers: Handlers<typeof syncChannels> = {
  'sync.status': (_, { workspace }) => ({ inSync: isInSync(workspace) }),
  'sync.preview': (_, { workspace }) => previewSynchronization(workspace),
  'sync.run': (_, { workspace }) => asWriter(workspace, () => synchronize(workspace)),
};
