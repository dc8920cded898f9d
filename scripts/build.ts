// Builds dist/node, dist/preload and dist/renderer, or only those named as arguments.
// A whole build also writes dist/third-party-licences.txt.
import react from '@vitejs/plugin-react';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type InlineConfig, type Plugin } from 'vite';
import { licenceList, REPORT_FILE, takeReport, type Licence } from './licences.ts';

const dist = resolve(process.env.WINNOW_DIST ?? 'dist');

/** These start as CommonJS, which spares each process and thread Node's loader of ES modules. */
const NODE_ENTRIES = [
  'electron/engine/engine.ts',
  'electron/cli/cli.ts',
  'electron/core/scan/scanWorker.ts',
  'electron/core/warehouse/checkpointWorker.ts',
];

/** The crawler list's sample agents are for tests, and would be a fifth of what each start has to load. */
const withoutSampleAgents: Plugin = {
  name: 'without-sample-agents',
  load: (id) =>
    id.endsWith('/crawler-user-agents.json')
      ? JSON.stringify(JSON.parse(readFileSync(id, 'utf8')), ['pattern', 'description', 'tags'])
      : null,
};

/**
 * V8 folds constants into the scanner's loops only while they stay const and inside one module, so each entry point is
 * bundled by itself. All go into one flat folder, where each finds the others beside it.
 */
function nodeBundle(entry: string, format: 'es' | 'cjs'): InlineConfig {
  const extension = format === 'es' ? 'js' : 'cjs';
  const output = {
    format,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `[name]-[hash].${extension}`,
    topLevelVar: false,
    strict: true,
    // Node reads a file that is all ASCII several times faster.
    comments: { annotation: false, jsdoc: false },
    minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
  };
  return {
    plugins: [withoutSampleAgents],
    ssr: { noExternal: true, external: ['electron', 'better-sqlite3', '@node-rs/crc32'] },
    // The Node inside Electron.
    build: { ssr: entry, target: 'node24', rolldownOptions: { output } },
  };
}

const targets: Record<string, InlineConfig | InlineConfig[]> = {
  node: [nodeBundle('electron/main/main.ts', 'es'), ...NODE_ENTRIES.map((entry) => nodeBundle(entry, 'cjs'))],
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

const chosen = process.argv.slice(2);
const licences: Licence[] = [];
for (const name of chosen.length > 0 ? chosen : Object.keys(targets)) {
  const output = { outDir: resolve(dist, name), emptyOutDir: false, license: { fileName: REPORT_FILE } };
  rmSync(output.outDir, { recursive: true, force: true });
  for (const target of [targets[name]].flat()) {
    await build({ configFile: false, logLevel: 'warn', ...target, build: { ...target.build, ...output } });
    licences.push(...takeReport(output.outDir));
  }
}
if (chosen.length === 0) writeFileSync(resolve(dist, 'third-party-licences.txt'), licenceList(licences));
