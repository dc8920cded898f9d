import { parentPort } from 'node:worker_threads';
import { ChunkScanner } from './chunkScanner.ts';
import type { ScanJob, ScanSite } from './scanned.ts';

let scanner: ChunkScanner | undefined;

// The site comes as the first message, so that the thread can start before it is known.
parentPort?.on('message', async (message: ScanSite | ScanJob) => {
  if (scanner) parentPort?.postMessage(await scanner.scan(message as ScanJob));
  else scanner = new ChunkScanner(message as ScanSite);
});
