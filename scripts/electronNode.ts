// Runs a script on Electron's own Node, which the window's engine runs on, and which can be older than the system's.
import { run } from './run.ts';
import { readyElectron } from './runtime.ts';

run(readyElectron(), process.argv.slice(2), { ELECTRON_RUN_AS_NODE: '1' });
