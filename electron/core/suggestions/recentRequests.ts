import type { Db } from '../database.ts';
import { BLOCK_ROWS, readBlock, type Block } from '../warehouse/blocks.ts';
import { textOf, type DictionaryName } from '../warehouse/dictionary.ts';
import { REQUESTS } from '../warehouse/factTables.ts';
import { clientsOf } from '../warehouse/requestPacks.ts';

/** A stored request. A text that was not logged is empty. */
export interface SeenRequest {
  time: number;
  applicationId: number;
  client: string;
  agent: string;
  /** Without any query. */
  path: string;
  referrer: string;
}

const ENOUGH_REQUESTS = 2 * BLOCK_ROWS;

/** Enough of the newest blocks to judge by, so that the time taken does not grow with the warehouse. */
export function newestBlocks(blocks: readonly Block[]): Block[] {
  const newest: Block[] = [];
  let rows = 0;
  for (const block of blocks.toSorted((a, b) => b.lastTime - a.lastTime)) {
    if (rows >= ENOUGH_REQUESTS) break;
    newest.push(block);
    rows += block.rowCount;
  }
  return newest;
}

/** Works out each distinct key's answer once. */
export function remembering<Key, Answer>(answer: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new Map<Key, Answer>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, answer(key));
    return answers.get(key) as Answer;
  };
}

/** Oldest first. */
export function readRequests(db: Db, blocks: readonly Block[]): SeenRequest[] {
  const texts = (name: DictionaryName): ((key: number) => string) => remembering((key) => textOf(db, name, key) ?? '');
  const [agentOf, pathOf, referrerOf] = [texts('Agent'), texts('Path'), texts('Referrer')];
  const requests = blocks.flatMap((block) => {
    const columns = readBlock(db, REQUESTS, block, ['id', 'time', 'application', 'agent', 'path', 'referrer']);
    return clientsOf(db, columns.id).map((client, row) => ({
      time: columns.time[row],
      applicationId: columns.application[row],
      client,
      agent: agentOf(columns.agent[row]),
      path: pathOf(columns.path[row]).split('?', 1)[0],
      referrer: referrerOf(columns.referrer[row]),
    }));
  });
  return requests.sort((a, b) => a.time - b.time);
}
