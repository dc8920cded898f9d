import { nothing, returning } from './channel.ts';

export const preparationChannels = {
  'reports.prepare': returning<void>()('task', nothing),
};
