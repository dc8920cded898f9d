import { homedir } from 'node:os';
import { join } from 'node:path';

/** The folder that Electron calls appData; the command line runs without Electron's API. */
function appDataDirectory(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

export function defaultWorkspaceDirectory(): string {
  return process.env.WINNOW_WORKSPACE || join(appDataDirectory(), 'Winnow', 'workspace');
}
