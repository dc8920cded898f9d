import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{electron,shared,renderer,bench}/**/*.test.ts'], testTimeout: 90_000, maxWorkers: '100%' },
});
