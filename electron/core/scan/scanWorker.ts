import { parentPort } from 'node:worker_threads';
import { ChunkScanner } from './chunkScanner.ts';
import type { ScanJob, ScanSetUp } from './scanned.ts';

let scanner: ChunkScanner | undefined;

// The set-up comes as the first message, so that the thread can start before it is known.
parentPort?.on('message', async (message: ScanSetUp | ScanJob) => {
  if (scanner) parentPort?.postMessage(await scanner.scan(message as ScanJob));
  else scanner = new ChunkScanner(message as ScanSetUp);
});
