import { findFiles } from '../logs/findLogs.ts';
import { startWorkerEarly } from '../scan/lane.ts';
import { tuningFor } from '../scan/scanPool.ts';

/** Starts an import's first worker if a large file is named. No folder is listed yet, as that can take long. */
export function startWorkerFor(paths: readonly string[]): void {
  if (findFiles(paths, -1).some(({ size }) => tuningFor(size).workers > 0)) startWorkerEarly();
}
