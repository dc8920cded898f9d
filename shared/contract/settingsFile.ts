import { z } from 'zod';
import { ofFile, ofSite, returning } from './channel.ts';

const siteAndFile = ofSite.extend(ofFile.shape);

export const settingsFileChannels = {
  'settingsFile.export': returning<void>()('desk', siteAndFile),
  /** Answers with what changed, or on a dry run with what would. */
  'settingsFile.load': returning<string[]>()('desk', siteAndFile.extend({ dryRun: z.boolean() })),
};
