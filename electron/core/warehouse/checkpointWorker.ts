import Database from 'better-sqlite3';
import { parentPort, workerData } from 'node:worker_threads';

const db = new Database(workerData, { fileMustExist: true });
parentPort?.on('message', (message: 'checkpoint' | 'close') => {
  if (message === 'checkpoint') return db.pragma('wal_checkpoint(PASSIVE)');
  db.close();
  parentPort?.close();
});
