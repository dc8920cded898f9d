import type { Db } from '../database.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import { VISITS } from '../warehouse/factTables.ts';
import { KeyTable } from '../warehouse/keyTable.ts';

/** The visits, and their users, that hold a request from this source or a newer one. */
export function countVisits(db: Db, siteId: number, firstSource: number): { visits: number; users: number } {
  const users = new KeyTable();
  let visits = 0;
  for (const block of listBlocks(db, VISITS, siteId).filter(({ lastSource }) => lastSource >= firstSource)) {
    const { source, user } = readBlock(db, VISITS, block, ['source', 'user']);
    for (let row = 0; row < source.length; row++) {
      if (source[row] < firstSource) continue;
      visits++;
      users.add(user[row]);
    }
  }
  return { visits, users: users.size };
}
