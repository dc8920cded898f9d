import type { Input, Output } from '../shared/contract/contract.ts';
import { checkExclusionName } from '../shared/exclusionNames.ts';
import type { ExcludeCategory } from '../shared/site.ts';
import { dispatch } from '../electron/core/dispatch.ts';
import { Workspace } from '../electron/core/workspace.ts';
import { median } from './measure.ts';

const TYPED: [ExcludeCategory, string][] = [
  ['fileExpression', '*/*.aspx'],
  ['host', '10.1.0.0/16'],
  ['crawler', 'Firefox'],
  ['fileType', '.aspx'],
  ['query', '*=*'],
];

/** Types a rule of each category, a character at a time, and prints how long the answers take. */
export async function timePreview(log: string, directory: string, runs: number): Promise<void> {
  const workspace = new Workspace(directory);
  const context = { workspace, signal: new AbortController().signal, onProgress(): void {} };
  try {
    const site: Input<'sites.add'> = { name: 'Shop', timeZone: 'UTC', classicFileTypes: false };
    const { id: siteId } = await dispatch('sites.add', site, context);
    async function ask(
      category: ExcludeCategory,
      name: string,
      full = false,
    ): Promise<Output<'excludes.preview'> & { time: number }> {
      const start = performance.now();
      const exclusion = { category, name, applicationIds: null };
      const preview = await dispatch('excludes.preview', { siteId, exclusion, paths: [log], full }, context);
      return { ...preview, time: performance.now() - start };
    }

    const opening = await ask('host', '');
    console.log(`  Opening takes ${opening.time.toFixed(0)} ms, for a sample of ${opening.linesRead} lines.`);
    for (const [category, name] of TYPED) {
      const names = Array.from(name, (_, index) => name.slice(0, index + 1)).filter(
        (typed) => 'name' in checkExclusionName(category, typed, []),
      );
      const times: number[] = [];
      for (let run = 0; run < runs; run++) for (const typed of names) times.push((await ask(category, typed)).time);
      const [estimate, exact] = [await ask(category, name), await ask(category, name, true)];
      console.log(
        `  ${category} ${name}  median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms a keystroke` +
          `  estimate ${estimate.matches} hits, exactly ${exact.matches} in ${(exact.time / 1000).toFixed(1)} s`,
      );
    }
  } finally {
    workspace.close();
  }
}
