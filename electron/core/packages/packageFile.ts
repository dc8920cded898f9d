import { dirname, resolve } from 'node:path';
import { packageSchema, type Package } from '../../../shared/packages.ts';
import { readJsonFile, writeJsonFile } from '../jsonFile.ts';
import { runnerOf } from './taskKinds.ts';

const FORMAT = { id: 'winnow-package', version: 1, noun: 'package', schema: packageSchema };

function mapPaths({ name, tasks }: Package, map: (path: string) => string): Package {
  return { name, tasks: tasks.map((task) => runnerOf(task).mapPaths?.(task, map) ?? task) };
}

/** Gives absolute paths, and notes how the file spells each. */
export async function readPackage(file: string, spellings = new Map<string, string>()): Promise<Package> {
  return mapPaths((await readJsonFile(file, FORMAT)).content, (spelling) => {
    const path = resolve(dirname(file), spelling);
    spellings.set(path, spelling);
    return path;
  });
}

/** A path that the file already has keeps its spelling, so a relative one stays relative. */
export async function writePackage(file: string, content: Package): Promise<void> {
  const spellings = new Map<string, string>();
  // A file that is new, or is no package, has none.
  await readPackage(file, spellings).catch(() => {});
  writeJsonFile(
    file,
    FORMAT,
    mapPaths(content, (path) => spellings.get(path) ?? path),
  );
}
