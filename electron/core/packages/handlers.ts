import type { packageChannels } from '../../../shared/contract/packages.ts';
import type { Handlers } from '../handler.ts';
import { readPackage, writePackage } from './packageFile.ts';
import { runPackage } from './runPackage.ts';

export const packageHandlers: Handlers<typeof packageChannels> = {
  'packages.read': ({ file }) => readPackage(file),
  'packages.write': (input) => writePackage(input.file, input.package),
  'packages.run': runPackage,
};
