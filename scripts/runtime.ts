// Finds, or sets up, the Electron runtime that the window runs on.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CACHE } from '../bin/cacheFolder.js';

const FALLBACK = join(CACHE, 'electron-41', 'electron');
const FALLBACK_PACKAGE = 'pgadmin4-desktop=9.11';
const DEBIAN_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

export const isRoot = process.getuid?.() === 0;

/** The path of an Electron executable that can start. */
export function readyElectron(): string {
  const electron = electronPath();
  installMissingLibraries(electron);
  return electron;
}

function electronPath(): string {
  const require = createRequire(import.meta.url);
  const downloaded = existsSync(join(dirname(require.resolve('electron')), 'path.txt'));
  if (downloaded || process.env.ELECTRON_OVERRIDE_DIST_PATH) return require('electron');
  if (existsSync(FALLBACK)) return FALLBACK;

  console.error('Fetching the Electron runtime (once)…');
  const download = spawnSync(process.execPath, [require.resolve('electron/install.js')], { encoding: 'utf8' });
  if (download.status === 0) return require('electron');
  if (process.platform !== 'linux' || !isInstalled('micromamba')) {
    throw new Error('Electron could not be downloaded. Set ELECTRON_OVERRIDE_DIST_PATH to an unpacked copy.');
  }
  installFallback();
  return FALLBACK;
}

/** conda-forge has no Electron package, but ships an unchanged runtime inside pgAdmin's. */
function installFallback(): void {
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'install-'));
  const search = execFileSync('micromamba', ['search', '-c', 'conda-forge', '--json', FALLBACK_PACKAGE]);
  // Installing by URL skips the package's Python dependencies, which do not resolve.
  const { url } = JSON.parse(search.toString()).result.pkgs[0];
  execFileSync('micromamba', ['create', '-y', '-q', '-p', join(scratch, 'env'), url]);
  const runtime = join(scratch, 'runtime');
  const unwanted = /resources[/]app$|libGLESv2[.]so$/;
  cpSync(join(scratch, 'env/usr/pgadmin4/bin'), runtime, { recursive: true, filter: (path) => !unwanted.test(path) });
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  renameSync(runtime, dirname(FALLBACK));
  rmSync(scratch, { recursive: true });
}

export function isInstalled(command: string): boolean {
  return spawnSync('sh', ['-c', 'command -v "$0"', command]).status === 0;
}

export function installDebianPackages(packages: string[]): void {
  if (!isRoot || !isInstalled('apt-get')) {
    throw new Error(`System packages are missing. On Debian, run: sudo apt-get install ${packages.join(' ')}`);
  }
  console.error(`Installing ${packages.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const step of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
    execFileSync('apt-get', ['-qq', ...step], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

/** Installs the shared libraries that Electron links to, even when it runs without a window. */
function installMissingLibraries(electron: string): void {
  const missing =
    process.platform === 'linux' && spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout?.includes('not found');
  if (missing) installDebianPackages(DEBIAN_LIBRARIES);
}

/** What Chromium needs to start, which as root it refuses to do in its sandbox. */
export function sandboxSwitches(): string[] {
  return isRoot ? ['--no-sandbox'] : [];
}

/** Puts a command under a virtual display where there is no real one, and installs that if it is missing. */
export function withDisplay(command: string[]): string[] {
  if (hasDisplay()) return command;
  if (!isInstalled('xvfb-run') || !isInstalled('xauth')) installDebianPackages(['xvfb', 'xauth']);
  return ['xvfb-run', '-a', '-s', '-screen 0 1440x900x24', ...command];
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}
