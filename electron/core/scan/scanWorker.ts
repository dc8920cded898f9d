import { parentPort, workerData } from 'node:worker_threads';
import { ChunkScanner } from './chunkScanner.ts';
import type { ScanJob } from './scanned.ts';

const scanner = new ChunkScanner(workerData);
parentPort?.on('message', (job: ScanJob) => parentPort?.postMessage(scanner.scan(job)));
