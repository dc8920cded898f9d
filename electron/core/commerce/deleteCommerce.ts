import type { DeletionSize, DeletionTarget } from '../../../shared/contract/deletion.ts';
import type { Db } from '../database.ts';
import { dropColumnsIfNoProfiles } from './profileColumns.ts';

type Size = Pick<DeletionSize, 'orders' | 'profiles'>;

const OF_SITE = 'WHERE (:siteId IS NULL OR SiteID = :siteId)';

/** Applies `run` to the target's orders and profiles, each given as "FROM … WHERE …". */
function over(target: DeletionTarget, run: (rows: string, parameters: object) => number): Size {
  if (target.kind === 'everything') {
    const site = { siteId: target.siteId };
    return { orders: run(`FROM StoredOrder ${OF_SITE}`, site), profiles: run(`FROM RegisteredUser ${OF_SITE}`, site) };
  }
  if (target.kind === 'import' || !target.withOrders) return { orders: 0, profiles: 0 };
  const { siteId, from = -Infinity, to = Infinity } = target;
  return {
    orders: run(`FROM StoredOrder ${OF_SITE} AND Time >= :from AND Time < :to`, { siteId, from, to }),
    profiles: 0,
  };
}

export function measureCommerce(db: Db, target: DeletionTarget): Size {
  return over(target, (rows, parameters) => db.prepare(`SELECT count(*) ${rows}`).pluck().get(parameters) as number);
}

export function deleteCommerce(db: Db, target: DeletionTarget): Size {
  const size = over(target, (rows, parameters) => db.prepare(`DELETE ${rows}`).run(parameters).changes);
  if (size.profiles > 0) dropColumnsIfNoProfiles(db);
  return size;
}
