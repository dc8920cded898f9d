// Packages dist/ as an unpacked app for this system, in release/ or the folder given, on the runtime that is at hand.
import { Arch, build, Platform } from 'electron-builder';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readyElectron } from './runtime.ts';

const electron = readyElectron();
const electronVersion = execFileSync(electron, ['-p', 'process.versions.electron'], {
  env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  encoding: 'utf8',
}).trim();

await build({
  targets: Platform.current().createTarget('dir', process.arch === 'arm64' ? Arch.arm64 : Arch.x64),
  config: {
    electronVersion,
    electronDist: resolve(electron, process.platform === 'darwin' ? '../../../..' : '..'),
    directories: { output: process.argv[2] ?? 'release' },
    // electron-builder removes Electron's demonstration app only from a runtime that it has downloaded.
    afterPack: async ({ appOutDir, packager }) =>
      rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true }),
  },
});
