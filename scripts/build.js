// Builds dist/node, dist/preload and dist/renderer, or only those named as arguments.
import react from '@vitejs/plugin-react';
import { resolve } from 'node:path';
import { build } from 'vite';

const dist = resolve(process.env.WINNOW_DIST ?? 'dist');

/** @type {Record<string, import('vite').InlineConfig>} */
const targets = {
  node: {
    ssr: { noExternal: true, external: ['electron', 'better-sqlite3'] },
    build: {
      ssr: true,
      target: 'node24',
      rolldownOptions: {
        input: {
          main: 'electron/main/main.ts',
          engine: 'electron/engine/engine.ts',
          cli: 'electron/cli/cli.ts',
          checkpointWorker: 'electron/core/warehouse/checkpointWorker.ts',
          launcherWatch: 'electron/cli/launcherWatch.ts',
          scanWorker: 'electron/core/scan/scanWorker.ts',
        },
        output: {
          // One flat folder, so that every module finds the entry points beside itself.
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          // V8 folds constants into the scanner's loops only while they stay const.
          topLevelVar: false,
        },
      },
    },
  },
  preload: {
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: 'electron/preload/preload.ts',
      // A sandboxed preload script cannot be an ES module.
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
    },
  },
  renderer: { root: 'renderer', base: './', plugins: [react()], build: { chunkSizeWarningLimit: 2500 } },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(targets);
for (const name of names) {
  const target = targets[name];
  const output = { outDir: resolve(dist, name), emptyOutDir: true };
  await build({ configFile: false, logLevel: 'warn', ...target, build: { ...target.build, ...output } });
}
