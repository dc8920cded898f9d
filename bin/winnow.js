#!/usr/bin/env node
// Starts the command line. It is JavaScript because Node reads no TypeScript inside node_modules.
import module from 'node:module';
import { join } from 'node:path';
import { CACHE } from './cacheFolder.js';

const OLDEST_NODE = 26;

// Under some older ones, SQLite's binary crashes without a word.
if (!process.versions.electron && parseInt(process.versions.node) < OLDEST_NODE) {
  console.error(`error: Winnow needs Node ${OLDEST_NODE} or later, and ${process.execPath} is ${process.version}.`);
  process.exit(1);
}

// Worker threads find it by the variable.
module.enableCompileCache((process.env.NODE_COMPILE_CACHE ??= join(CACHE, 'code')));
module.createRequire(import.meta.url)('../dist/node/cli.cjs');
