import { app } from 'electron';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** One spelling for a folder, whatever links and letter case lead to it, and whether or not it exists yet. */
export function realFolder(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realFolder(dirname(path)), basename(path));
}

/**
 * Gives up any other workspace, and claims this one. False if another window has it, which then comes forward.
 * Electron has one lock for each user-data folder, so each workspace is lent a folder of its own.
 */
export function lockWorkspace(directory: string): boolean {
  const userData = app.getPath('userData');
  const folder = join(userData, 'locks', createHash('sha256').update(realFolder(directory)).digest('hex').slice(0, 16));
  mkdirSync(folder, { recursive: true });
  app.releaseSingleInstanceLock();
  app.setPath('userData', folder);
  try {
    return app.requestSingleInstanceLock();
  } finally {
    app.setPath('userData', userData);
  }
}
