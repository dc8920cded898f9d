import Database from 'better-sqlite3';
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryDirectory } from './testing/testWorkspace.ts';
import { Workspace } from './workspace.ts';

const run = (path: string, sql: string) => new Database(path).exec(sql).close();
const contents = (folder: string) =>
  readdirSync(folder)
    .filter((name) => !name.endsWith('-shm'))
    .map((name) => [name, readFileSync(join(folder, name)).toString('base64')]);

const FAULTS: [string, (path: string) => unknown, string][] = [
  ['from a newer version', (path) => run(path, 'PRAGMA user_version = 99'), 'newer version'],
  [
    'from a newer version that was killed',
    (path) => {
      const db = new Database(path).exec('PRAGMA user_version = 99');
      const files = [path, `${path}-wal`].map((file) => [file, readFileSync(file)] as const);
      db.close();
      for (const [file, bytes] of files) writeFileSync(file, bytes);
    },
    'newer version',
  ],
  [
    'cut off beside a write-ahead log',
    (path) => {
      const db = new Database(path).exec('PRAGMA user_version = 1');
      const log = readFileSync(`${path}-wal`);
      db.close();
      writeFileSync(`${path}-wal`, log);
      truncateSync(path, statSync(path).size - 2 * 16384);
    },
    'cut off',
  ],
  ['text', (path) => writeFileSync(path, 'not a database\n'.repeat(99)), 'damaged'],
  ['cut to nothing', (path) => truncateSync(path, 0), 'cut off'],
  ['cut to a byte', (path) => truncateSync(path, 1), 'cut off'],
  ['a page short', (path) => truncateSync(path, statSync(path).size - 16384), 'cut off'],
  ['a byte short', (path) => truncateSync(path, statSync(path).size - 1), 'cut off'],
  ...[0, 1].map((version): (typeof FAULTS)[number] => [
    `another program's, at version ${version}`,
    (path) => {
      rmSync(path);
      run(path, `CREATE TABLE Stock (Item); PRAGMA user_version = ${version}`);
    },
    "not Winnow's",
  ]),
];

for (const [name, other] of [
  ['admin.db', 'warehouse.db'],
  ['warehouse.db', 'admin.db'],
]) {
  test.each(FAULTS)(`${name} that is %s is refused, and nothing is written`, (_fault, spoil, message) => {
    const folder = temporaryDirectory();
    new Workspace(folder).close();
    spoil(join(folder, name));
    rmSync(join(folder, other));
    const before = contents(folder);
    expect(() => new Workspace(folder)).toThrow(message);
    expect(contents(folder)).toEqual(before);
  });
}

test('one database cannot stand in for the other', () => {
  const folder = temporaryDirectory();
  new Workspace(folder).close();
  copyFileSync(join(folder, 'admin.db'), join(folder, 'warehouse.db'));
  expect(() => new Workspace(folder)).toThrow("not Winnow's");
});
