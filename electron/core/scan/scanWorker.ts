import { parentPort } from 'node:worker_threads';
import { ChunkScanner } from './chunkScanner.ts';
import type { ScanJob, ScanSetUp } from './scanned.ts';

let scanner: ChunkScanner | undefined;

/** Not left as a rejection, of which some of Electron's processes only warn. The writer would then wait for ever. */
function endThread(error: unknown): void {
  setImmediate(() => {
    throw error;
  });
}

// The set-up comes as the first message, so that the thread can start before it is known.
parentPort?.on('message', (message: ScanSetUp | ScanJob) => {
  if (!scanner) scanner = new ChunkScanner(message as ScanSetUp);
  else
    scanner
      .scan(message as ScanJob)
      .then((scanned) => parentPort?.postMessage(scanned))
      .catch(endThread);
});
