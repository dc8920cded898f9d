import { readyElectron, run } from './run.js';
import { hasDisplay, sandboxSwitches } from './runtime.js';

run(process.execPath, ['scripts/build.js']);
const electron = readyElectron();
if (hasDisplay()) {
  run(electron, ['.', ...sandboxSwitches(), ...process.argv.slice(2)]);
} else {
  console.log('There is no display to open the window on. The command line needs none: npx winnow --help');
}
