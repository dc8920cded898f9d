// Runs Playwright on the built app, under a virtual display where there is no real one.
import { readyElectron, run } from './run.js';
import { withDisplay } from './runtime.js';

const env = { WINNOW_ELECTRON: readyElectron() };
const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)];
const [command, ...args] = withDisplay([process.execPath, ...playwright]);
run(command, args, env);
