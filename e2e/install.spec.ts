import { expect } from '@playwright/test';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectToOpenWindow, expectToWorkWithoutDisplay, run, test } from './installed.ts';

const NPX_WINNOW = ['npx', '--no', 'winnow'];
const NOT_SOURCES = ['.git', 'node_modules', 'dist', 'release', 'test-results'];

test.skip(process.platform !== 'linux', 'Only Linux can be without a display.');
test.setTimeout(300_000);

function install(folder: string, source: string) {
  const project = join(folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  return project;
}

test('installed from the tarball, it imports a log and opens the window', async ({ folder }) => {
  // Without scripts, which would build dist/ again under the other tests.
  const tarball = run('.', 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder).trim();
  const project = install(folder, join(folder, tarball));
  expect(readdirSync(join(project, 'node_modules/winnow/assets'))).toContain('sample-logs');
  expectToWorkWithoutDisplay(project, NPX_WINNOW);
  await expectToOpenWindow(project, join(project, 'node_modules/.bin/winnow'));
});

test('installed from a git URL, it builds itself, imports a log and opens the window', async ({ folder }) => {
  // A repository of the files as they are now, committed or not.
  const repository = join(folder, 'repository');
  for (const name of readdirSync('.').filter((name) => !NOT_SOURCES.includes(name))) {
    cpSync(name, join(repository, name), { recursive: true });
  }
  const settings = ['user.name=Winnow', 'user.email=winnow@example.com', 'commit.gpgSign=false'];
  for (const step of [['init'], ['add', '.'], ['commit', '--no-verify', '-m', 'Sources']]) {
    run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...step);
  }
  const project = install(folder, `git+${pathToFileURL(repository)}`);
  expectToWorkWithoutDisplay(project, NPX_WINNOW);
  await expectToOpenWindow(project, join(project, 'node_modules/.bin/winnow'));
});
