import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findPackageJSON } from 'node:module';
import { dirname } from 'node:path';
import { hasDisplay, readyElectron, sandboxSwitches } from '../../scripts/runtime.ts';
import { EXIT_FAILURE, EXIT_USAGE } from './exitStatus.ts';
import { untilInterrupted } from './interruption.ts';
import { printError } from './output.ts';

/** Starts the desktop app, and gives the exit status once that has closed. */
export async function openWindow(workspace: string | undefined, help: string): Promise<number> {
  if (!hasDisplay()) {
    printError('error', 'There is no display to open the window on. The commands below need none.');
    process.stdout.write(help);
    return EXIT_USAGE;
  }
  const root = dirname(findPackageJSON(import.meta.url)!);
  const isPackaged = dirname(root) === process.resourcesPath;
  const args = [
    ...(isPackaged ? [] : [root]),
    ...sandboxSwitches(),
    ...(workspace ? [`--workspace=${workspace}`] : []),
  ];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, NODE_COMPILE_CACHE: undefined };
  const app = spawn(isPackaged ? process.execPath : readyElectron(), args, { env, stdio: 'inherit' });
  await untilInterrupted((signal) => {
    signal.addEventListener('abort', () => app.kill());
    return once(app, 'exit');
  });
  return app.exitCode ?? EXIT_FAILURE;
}
