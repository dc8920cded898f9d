import { readFile } from 'node:fs/promises';
import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';

export function assetPath(name: string): string {
  return join(dirname(findPackageJSON(import.meta.url)!), 'assets', name);
}

export function builtPath(...names: string[]): string {
  return join(import.meta.dirname, '..', ...names);
}

export function readLicences(): Promise<string> {
  return readFile(builtPath('third-party-licences.txt'), 'utf8');
}
