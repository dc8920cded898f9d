import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const flagsIn = (launcher) =>
  readFileSync(join(import.meta.dirname, '../../bin', launcher), 'utf8').match(/--[a-z-]+(=\d+)?/g);

// An unknown flag stops the runtime at once, and V8 renames and drops flags as it goes.
test('every launcher passes the same flags, and the runtime knows them', () => {
  const flags = flagsIn('winnow.js');
  expect(flags).toHaveLength(3);
  expect([flagsIn('packaged/winnow'), flagsIn('packaged/winnow.cmd')]).toEqual([flags, flags]);
  expect(execFileSync(process.execPath, [...flags, '-p', '6 * 7'], { encoding: 'utf8' }).trim()).toBe('42');
});
