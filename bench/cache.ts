import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isInstalled } from '../scripts/runtime.ts';
import { writeLog, type FormatName } from './traffic/formats.ts';
import type { Shape } from './traffic/shape.ts';

export const CACHE = join(tmpdir(), 'winnow-bench');

/** A log is made again only when its shape or the generator changes. */
export function cachedLog(format: FormatName, shape: Shape): string {
  const generator = join(import.meta.dirname, 'traffic');
  const hash = createHash('sha256').update(JSON.stringify(shape));
  for (const name of readdirSync(generator)) hash.update(readFileSync(join(generator, name)));
  return cached(`${format}-${shape.lines}-${hash.digest('hex').slice(0, 8)}.log`, (path) =>
    writeLog(path, format, shape),
  );
}

/** A file or folder in the cache, which `make` writes if it is not there. */
export function cached(name: string, make: (path: string) => void): string {
  const path = join(CACHE, name);
  if (!existsSync(path)) {
    console.error(`Writing ${path}…`);
    mkdirSync(CACHE, { recursive: true });
    const draft = `${path}.${process.pid}.tmp`;
    make(draft);
    renameSync(draft, path);
  }
  return path;
}

export function duckDbCommand(): string {
  if (isInstalled('duckdb')) return 'duckdb';
  const prefix = join(CACHE, 'duckdb');
  const command = join(prefix, 'bin', 'duckdb');
  if (existsSync(command)) return command;
  if (!isInstalled('micromamba')) throw new Error('Put duckdb on PATH, or micromamba, which can install it.');
  console.error(`Installing DuckDB in ${prefix}…`);
  execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'duckdb-cli']);
  return command;
}
