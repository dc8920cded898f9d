import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { expandWildcards } from './expandWildcards.ts';
import { LogError, reading } from './logError.ts';
import { stampOf } from './logFile.ts';

export interface FoundFile {
  path: string;
  size: number;
  /** See LogFile. */
  stamp?: string;
  /** Named by the admin, rather than found in a folder. */
  isNamed: boolean;
  /** Why it cannot be listed. */
  error?: LogError;
}

/** The files that the paths name or match, with those of each folder and its subfolders. A file comes once. */
export function findFiles(paths: readonly string[], subfolderLevels = Infinity): FoundFile[] {
  const found = new Map<string, FoundFile>();
  const folders = new Set<string>();

  function noteFailure(path: string, isNamed: boolean, error: unknown): void {
    if (!(error instanceof LogError)) throw error;
    found.set(path, { path, size: 0, isNamed, error });
  }

  function visit(path: string, depth: number): void {
    const isNamed = depth === 0;
    try {
      const stats = reading(() => statSync(path));
      if (stats.isFile()) {
        if (isNamed || !found.has(path)) found.set(path, { path, size: stats.size, stamp: stampOf(stats), isNamed });
      } else if (stats.isDirectory()) {
        // Links can lead in a circle.
        const real = reading(() => realpathSync(path));
        if (folders.has(real) || depth > subfolderLevels) return;
        folders.add(real);
        const prefix = join(path, sep);
        for (const name of reading(() => readdirSync(path)).sort()) visit(prefix + name, depth + 1);
      } else {
        throw new LogError('notALog', 'It is a pipe or a device. Save the log to a file first.');
      }
    } catch (error) {
      noteFailure(path, isNamed, error);
    }
  }

  for (const path of paths.map((given) => resolve(given))) {
    try {
      for (const match of expandWildcards(path)) visit(match, 0);
    } catch (error) {
      noteFailure(path, true, error);
    }
  }
  return [...found.values()];
}

export function totalSize(files: readonly FoundFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

/** The path itself or, for a member of a zip archive, the archive. */
export function fileAt(path: string): string[] {
  let existing = path;
  while (!existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing);
  return existsSync(existing) && statSync(existing).isFile() ? [existing] : [];
}
