// Imports the given files in small steps, saying when it is under way, so that a test can kill it anywhere.
import { runImport } from '../import/runImport.ts';
import { Workspace } from '../workspace.ts';

const [directory, ...paths] = process.argv.slice(2);
const context = {
  workspace: new Workspace(directory),
  signal: new AbortController().signal,
  onProgress: () => console.log('importing'),
};
await runImport({ siteIds: null, paths }, context, { tuning: { chunkBytes: 20_000, commitMilliseconds: 0 } });
