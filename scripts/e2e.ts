// Runs Playwright on the built app, under a virtual display where there is no real one.
import { run } from './run.ts';
import { readyElectron, withDisplay } from './runtime.ts';

const env = { WINNOW_ELECTRON: readyElectron() };
const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)];
const [command, ...args] = withDisplay([process.execPath, ...playwright]);
run(command, args, env);
