import { readyElectron, run } from './run.js';
import { hasDisplay, isRoot } from './runtime.js';

run(process.execPath, ['scripts/build.js']);
const electron = readyElectron();
if (hasDisplay()) {
  run(electron, ['.', ...(isRoot ? ['--no-sandbox'] : []), ...process.argv.slice(2)]);
} else {
  console.log('There is no display to open the window on. The command line needs none: npx winnow --help');
}
