// Imported before all else, so that an import's first worker starts up while the rest of the program loads.
import { namesLargeFile } from '../core/import/headStart.ts';
import { startWorkerEarly } from '../core/scan/lane.ts';

const command = process.argv.indexOf('import');
if (command >= 0 && namesLargeFile(process.argv.slice(command + 1))) startWorkerEarly();
