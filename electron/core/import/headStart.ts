import { findFiles } from '../logs/findLogs.ts';
import { scanThreads } from '../scan/lane.ts';
import { tuningFor } from '../scan/scanPool.ts';
import { checkpointThreads } from '../warehouse/checkpointer.ts';

/** Starts an import's threads if a large file is named. No folder is listed yet, as that can take long. */
export function startThreadsFor(paths: readonly string[]): void {
  if (!findFiles(paths, -1).some(({ size }) => tuningFor(size).workers > 0)) return;
  scanThreads.startEarly();
  checkpointThreads.startEarly();
}
