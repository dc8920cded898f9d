import type { Db } from '../database.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import { VISITS } from '../warehouse/factTables.ts';
import { countKeys } from '../warehouse/keyTable.ts';

/** The visits, and their users, that hold a request from this source or a newer one. */
export function countVisits(db: Db, siteId: number, firstSource: number): { visits: number; users: number } {
  const users = listBlocks(db, VISITS, siteId)
    .filter(({ lastSource }) => lastSource >= firstSource)
    .map((block) => {
      const { source, user } = readBlock(db, VISITS, block, ['source', 'user']);
      return block.firstSource >= firstSource ? user : user.filter((_, row) => source[row] >= firstSource);
    });
  return { visits: users.reduce((sum, { length }) => sum + length, 0), users: countKeys(users) };
}
