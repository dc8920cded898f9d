import { existsSync, globSync, opendirSync, statSync } from 'node:fs';
import nativePath, { join } from 'node:path';
import { LogError, reading } from './logError.ts';

const WILDCARD = /[*?]/;

/** An absolute path as its root, such as a drive or a share, and the names below that. */
export function splitPath(
  path: string,
  { parse, sep }: typeof nativePath = nativePath,
): { root: string; names: string[] } {
  const { root } = parse(path);
  return { root, names: path.slice(root.length).split(sep).filter(Boolean) };
}

/** Only * and ? are wildcards, as on Windows. Braces expand even inside [ ], so { becomes "no other character". */
function globOf(name: string): string {
  return name.replace(/[[(]/g, '[$&]').replaceAll('{', '[^ -z|-\uffff]');
}

/** Fails on a folder that may not be read. The glob would pass over it, and its logs would go missing unnoticed. */
function canList(path: string): boolean {
  if (!existsSync(path) || !reading(() => statSync(path)).isDirectory()) return false;
  reading(() => opendirSync(path).closeSync());
  return true;
}

function matchesIn(folder: string, name: string): string[] {
  if (existsSync(join(folder, name))) return [join(folder, name)];
  if (!canList(folder) || !WILDCARD.test(name)) return [];
  return globSync(globOf(name), { cwd: folder })
    .sort()
    .map((match) => join(folder, match));
}

/** What an absolute path stands for, since Windows shells expand no wildcards. A name that exists as typed wins. */
export function expandWildcards(path: string): string[] {
  const { root, names } = splitPath(path);
  if (!names.some((name) => WILDCARD.test(name))) return [path];
  const matches = names.reduce((folders, name) => folders.flatMap((folder) => matchesIn(folder, name)), [root]);
  if (matches.length === 0) throw new LogError('unreadable', 'No file or folder matches it.');
  return matches;
}
