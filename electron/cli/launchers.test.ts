import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const flagsIn = (launcher) =>
  readFileSync(join(import.meta.dirname, '../..', launcher), 'utf8').match(/--(?!js-flags)[a-z-]+(=\d+)?/g);

// An unknown flag stops the runtime at once, and V8 renames and drops flags as it goes.
test("the packaged commands and the window pass the same flags, and Electron's Node knows them", () => {
  const flags = flagsIn('bin/packaged/winnow');
  expect(flags).toHaveLength(3);
  expect(['bin/packaged/winnow.cmd', 'electron/main/engineProcess.ts'].map(flagsIn)).toEqual([flags, flags]);
  expect(execFileSync(process.execPath, [...flags, '-p', '6 * 7'], { encoding: 'utf8' }).trim()).toBe('42');
});

test('an older Node is refused with its path', () => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '24.1.0' })`;
  const args = ['--import', pretend, join(import.meta.dirname, '../../bin/winnow.js'), '--help'];
  expect(spawnSync('node', args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: Winnow needs Node 26 or later, and .*node.* is v/),
  });
});
