import type { previewChannels } from '../../../shared/contract/preview.ts';
import type { Handlers } from '../handler.ts';
import { explain } from './explain.ts';
import { previewExclusion } from './previewExclusion.ts';
import { reviewRules } from './reviewRules.ts';

export const previewHandlers: Handlers<typeof previewChannels> = {
  'excludes.preview': previewExclusion,
  'excludes.explain': explain,
  'excludes.review': reviewRules,
};
