// A thread that ends the process once the launcher has gone, even while the main thread is inside SQLite.
// On Windows the system does this by itself.
import { workerData as launcherId } from 'node:worker_threads';

const CHECK_MILLISECONDS = 200;

setInterval(() => process.ppid !== launcherId && process.kill(process.pid, 'SIGKILL'), CHECK_MILLISECONDS);
