// Imported before all else, so that an import's threads start up while the rest of the program loads.
import { startThreadsFor } from '../core/import/headStart.ts';

const command = process.argv.indexOf('import');
if (command >= 0) startThreadsFor(process.argv.slice(command + 1));
