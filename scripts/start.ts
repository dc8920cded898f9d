import { run } from './run.ts';
import { hasDisplay, readyElectron, sandboxSwitches } from './runtime.ts';

run(process.execPath, ['scripts/build.ts']);
const electron = readyElectron();
if (hasDisplay()) {
  run(electron, ['.', ...sandboxSwitches(), ...process.argv.slice(2)]);
} else {
  console.log('There is no display to open the window on. The command line needs none: npx winnow --help');
}
