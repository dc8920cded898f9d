import { spawnSync } from 'node:child_process';
import { electronPath, installMissingLibraries } from './runtime.js';

/**
 * Runs a command in the foreground, and ends this process with its status if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {string} the path of an Electron executable that can start */
export function readyElectron() {
  const electron = electronPath();
  installMissingLibraries(electron);
  return electron;
}
