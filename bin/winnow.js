#!/usr/bin/env node
// Starts the command line on Electron's own Node, whatever Node started this file.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CACHE, electronPath, installMissingLibraries } from '../scripts/runtime.js';

const LIBRARY_NOT_FOUND = 127;
// With these, an import spends far less time collecting garbage and getting memory. The packaged commands pass them too.
const HEAP_FLAGS = ['--initial-old-space-size=100', '--max-semi-space-size=8', '--managed-zone-memory'];
const cli = fileURLToPath(new URL('../dist/node/cli.cjs', import.meta.url));
const electron = electronPath();

function start() {
  // The channel closes when this process is killed outright, which tells the child to stop too.
  const child = spawn(electron, [...HEAP_FLAGS, cli, ...process.argv.slice(2)], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    // Winnow opens no connections, and loading extra certificates would double Node's start-up time.
    env: {
      ...process.env,
      ELECTRON_RUN_AS_NODE: '1',
      NODE_EXTRA_CA_CERTS: undefined,
      NODE_COMPILE_CACHE: join(CACHE, 'code'),
    },
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => child.kill(signal));
  child.on('exit', (status) => {
    if (status === LIBRARY_NOT_FOUND && installMissingLibraries(electron)) start();
    else process.exit(status ?? 1);
  });
}

start();
