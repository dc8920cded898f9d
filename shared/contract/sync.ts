import { nothing, returning } from './channel.ts';

export const syncChannels = {
  'sync.status': returning<{ inSync: boolean }>()('desk', nothing),
  'sync.run': returning<void>()('task', nothing),
};
