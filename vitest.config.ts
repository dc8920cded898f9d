import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{electron,shared,renderer,bench}/**/*.test.ts'],
    testTimeout: 90_000,
    maxWorkers: '100%',
    // Each test has a workspace of its own, so files can share loaded modules.
    isolate: false,
    // Spares each spawned command line from compiling the sources again.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, 'node_modules', '.cache', 'tests') },
  },
});
