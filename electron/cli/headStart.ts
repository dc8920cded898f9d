// Imported before all else, so that an import's first worker starts up while the rest of the program loads.
import { startWorkerFor } from '../core/import/headStart.ts';

const command = process.argv.indexOf('import');
if (command >= 0) startWorkerFor(process.argv.slice(command + 1));
