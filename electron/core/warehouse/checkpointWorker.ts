import Database from 'better-sqlite3';
import { parentPort } from 'node:worker_threads';

let db: Database.Database | undefined;

// A message names the database to checkpoint, so that the thread can start before it is known. Null ends the thread.
parentPort?.on('message', (path: string | null) => {
  if (path !== null) return (db ??= new Database(path, { fileMustExist: true })).pragma('wal_checkpoint(PASSIVE)');
  db?.close();
  parentPort?.close();
});
