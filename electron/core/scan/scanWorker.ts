import { parentPort } from 'node:worker_threads';
import type { SiteRules } from '../siteRules.ts';
import { ChunkScanner } from './chunkScanner.ts';
import type { ScanJob } from './scanned.ts';

let scanner: ChunkScanner | undefined;

// The site comes as the first message, so that the thread can start before it is known.
parentPort?.on('message', (message: SiteRules | ScanJob) => {
  if (scanner) parentPort?.postMessage(scanner.scan(message as ScanJob));
  else scanner = new ChunkScanner(message as SiteRules);
});
