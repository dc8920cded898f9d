import { dirname } from 'node:path';
import type { Context } from '../handler.ts';
import { guardWorkspace } from '../import/chooseLogs.ts';
import { identifyLog } from '../import/identifyLog.ts';
import { fileAt, findFiles, type FoundFile } from '../logs/findLogs.ts';
import { ignoreUnreadable } from '../logs/logError.ts';
import { logsIn, openFile } from '../logs/logFile.ts';
import { pauseFor } from '../pause.ts';
import type { Piece } from '../pieces/pieces.ts';
import type { SiteRules } from '../siteRules.ts';

/** Rotation moves logs into a folder such as old/ or 2026/03/, but not further. */
const SUBFOLDER_LEVELS = 2;

/** Finds the files that hold these pieces by their content: where they were last seen, else in the folders around. */
export async function locate(
  { workspace, signal }: Context,
  site: SiteRules,
  pieces: readonly Piece[],
): Promise<{ files: FoundFile[]; missing: Piece[] }> {
  const pause = pauseFor(signal);
  const missing = new Map(pieces.map((piece) => [piece.id, piece]));
  const files: FoundFile[] = [];
  const tried = new Set<string>();

  async function tryFile(found: FoundFile): Promise<void> {
    for await (const file of logsIn(found.path, openFile(found.path))) {
      const identified = await identifyLog(workspace.warehouse, site, file, pause).catch(ignoreUnreadable);
      const held = identified?.chain.filter(({ id }) => missing.delete(id)) ?? [];
      if (held.length > 0 && files.at(-1) !== found) files.push(found);
    }
  }

  async function search(paths: string[], levels: number): Promise<void> {
    for (const found of guardWorkspace(workspace, findFiles([...new Set(paths)], levels))) {
      if (missing.size === 0) return;
      if (found.error || tried.has(found.path)) continue;
      tried.add(found.path);
      await pause();
      await tryFile(found).catch(ignoreUnreadable);
    }
  }

  await search(
    pieces.flatMap(({ path }) => fileAt(path)),
    0,
  );
  for (const levels of [0, SUBFOLDER_LEVELS]) {
    const folders = [...missing.values()].map(({ path }) => dirname(path));
    if (folders.length > 0)
      await search([...folders, ...site.servers.flatMap(({ logDirectory }) => logDirectory || [])], levels);
  }
  return { files, missing: [...missing.values()] };
}
