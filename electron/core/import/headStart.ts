import { existsSync, statSync } from 'node:fs';
import { startWorkerEarly } from '../scan/lane.ts';
import { tuningFor } from '../scan/scanPool.ts';

const PATHS_TO_LOOK_AT = 16;

/** Starts an import's first worker if a large file is named. No folder is listed yet, as that can take long. */
export function startWorkerFor(paths: readonly string[]): void {
  const isLarge = (path: string): boolean => existsSync(path) && tuningFor(statSync(path).size).workers > 0;
  if (paths.slice(0, PATHS_TO_LOOK_AT).some(isLarge)) startWorkerEarly();
}
