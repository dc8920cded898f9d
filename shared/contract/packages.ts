import { packageSchema, type Package, type PackageResult } from '../packages.ts';
import { ofFile, returning } from './channel.ts';

export const packageChannels = {
  /** The paths in the answer are absolute. */
  'packages.read': returning<Package>()('desk', ofFile),
  'packages.write': returning<void>()('desk', ofFile.extend({ package: packageSchema })),
  /** Fails, and runs nothing, unless every task can run in this workspace. */
  'packages.run': returning<PackageResult>()('task', packageSchema),
};
