import { existsSync, statSync } from 'node:fs';
import { tuningFor } from '../scan/scanPool.ts';

const PATHS_TO_LOOK_AT = 16;

/** Whether the import is worth starting threads for at once. No folder is listed yet, as that can take long. */
export function namesLargeFile(paths: readonly string[]): boolean {
  const isLarge = (path: string): boolean => existsSync(path) && tuningFor(statSync(path).size).workers > 0;
  return paths.slice(0, PATHS_TO_LOOK_AT).some(isLarge);
}
