import { test as base, expect } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SHOP_LOG } from './logs.ts';

/** Gives a folder outside the checkout, whose name has a space and an accent. */
export const test = base.extend<{ folder: string }>({
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'winnow é-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
});

/** An install must build into its own dist/. */
const USER_ENV = { ...process.env, WINNOW_DIST: undefined };

export function run(cwd: string, command: string, ...args: string[]) {
  return execFileSync(command, args, { cwd, env: USER_ENV, encoding: 'utf8', stdio: 'pipe' });
}

/** The command imports a log by a wildcard, and prints the help in place of a window. */
export function expectToWorkWithoutDisplay(cwd: string, [command, ...first]: string[], PATH = process.env.PATH) {
  const env = { ...USER_ENV, PATH, DISPLAY: '', WAYLAND_DISPLAY: '', WINNOW_WORKSPACE: 'workspace' };
  const winnow = (...args: string[]) => spawnSync(command, [...first, ...args], { cwd, env, encoding: 'utf8' });
  writeFileSync(join(cwd, 'accès 1.log'), SHOP_LOG);
  const imported = winnow('import', 'accès *.log', '--json');
  expect(imported.status, imported.stderr).toBe(0);
  expect(JSON.parse(imported.stdout)).toMatchObject({ status: 'completed', lines: 13 });
  expect(winnow()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no display'),
    stdout: expect.stringContaining('Usage: winnow'),
  });
}

/** With only --workspace, the command starts the app on that workspace, and stopping the command ends the app. */
export async function expectToOpenWindow(cwd: string, command: string) {
  const env = { ...USER_ENV, XDG_CONFIG_HOME: join(cwd, 'settings') };
  const child = spawn(command, ['--workspace', 'in window'], { cwd, env });
  // "close" waits for every process that shares the output, the app among them.
  const closed = once(child, 'close');
  child.stdout.resume();
  child.stderr.resume();
  try {
    await expect.poll(() => existsSync(join(cwd, 'in window', 'admin.db'))).toBe(true);
    expect(child.exitCode).toBeNull();
  } finally {
    child.kill();
    await closed;
  }
}
