import { join } from 'node:path';
import { withDisplay } from '../scripts/runtime.ts';
import { excludeOffice, type Contender } from './contenders.ts';
import { measure } from './measure.ts';

const DRIVER = join(import.meta.dirname, 'driveWindow.ts');

export function windowImport(log: string): Contender {
  return {
    name: 'The window',
    async run(directory) {
      await excludeOffice(directory);
      const [command, ...args] = withDisplay(['node', DRIVER, process.execPath, directory, log]);
      const measurement = await measure(command, args, { ELECTRON_RUN_AS_NODE: undefined });
      const { usable, large, small, mainStall, pageStall, counts } = JSON.parse(measurement.output);
      const remarks =
        `longest stall ${mainStall} ms in the main process and ${pageStall} ms in the page; ` +
        `usable after ${usable} ms; the sample logs in ${small} ms`;
      return { ...measurement, seconds: large / 1000, megabytes: 0, counts, remarks };
    },
  };
}
