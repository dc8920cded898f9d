import type { Db } from '../database.ts';
import type { Pause } from '../pause.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import type { DictionaryName } from '../warehouse/dictionary.ts';
import { FACT_TABLES } from '../warehouse/factTables.ts';

/** Methods and sets of applications are few, and say nothing about anyone. */
const SWEPT: DictionaryName[] = ['Path', 'Agent', 'Referrer', 'Term'];

const KEYS_PER_STEP = 50_000;

/** Deletes the paths, agents and other texts that no fact refers to any more. */
export async function deleteUnusedTexts(db: Db, pause: Pause): Promise<void> {
  const siteIds = db.prepare<[], number>('SELECT DISTINCT SiteID FROM Block').pluck().all();
  for (const dictionary of SWEPT) {
    const used = new Uint8Array(Number(db.prepare(`SELECT max(ID) FROM ${dictionary}`).pluck().get()) + 1);
    for (const table of FACT_TABLES) {
      const names = Object.keys(table.dictionaries).filter((name) => table.dictionaries[name] === dictionary);
      for (const block of names.length > 0 ? siteIds.flatMap((siteId) => listBlocks(db, table, siteId)) : []) {
        for (const keys of Object.values(readBlock(db, table, block, names))) for (const key of keys) used[key] = 1;
        await pause();
      }
    }
    const remove = db.prepare(`DELETE FROM ${dictionary} WHERE ID IN (SELECT value FROM json_each(?))`);
    for (let start = 0; start < used.length; start += KEYS_PER_STEP) {
      const unused = [...used.subarray(start, start + KEYS_PER_STEP).entries()].flatMap(([at, isUsed]) =>
        isUsed ? [] : start + at,
      );
      remove.run(JSON.stringify(unused));
      await pause();
    }
    // Keys are never given twice while any is in use.
    db.prepare(`DELETE FROM TextHash WHERE Dictionary = ? AND NOT EXISTS (SELECT 1 FROM ${dictionary})`).run(
      dictionary,
    );
  }
}
