// Runs a script on Electron's own Node, which better-sqlite3 needs and which reads TypeScript.
import { readyElectron, run } from './run.js';

run(readyElectron(), process.argv.slice(2), { ELECTRON_RUN_AS_NODE: '1' });
