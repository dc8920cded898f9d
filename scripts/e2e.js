// Runs Playwright on the built app, under a virtual display where there is no real one.
import { readyElectron, run } from './run.js';
import { hasDisplay, installDebianPackages, isInstalled } from './runtime.js';

const env = { WINNOW_ELECTRON: readyElectron() };
const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)];
if (hasDisplay()) {
  run(process.execPath, playwright, env);
} else {
  if (!isInstalled('xvfb-run') || !isInstalled('xauth')) installDebianPackages(['xvfb', 'xauth']);
  run('xvfb-run', ['-a', '-s', '-screen 0 1440x900x24', process.execPath, ...playwright], env);
}
