import type { Scope } from '../reports/scan.ts';
import { textsOf } from '../warehouse/dictionary.ts';
import { peopleIn } from './people.ts';

export const BUYER_TYPES = ['Non-buyer', 'First-time buyer', 'Repeat buyer'] as const;

export interface BuyerRow {
  buyerType: (typeof BUYER_TYPES)[number];
  userType: 'Registered' | 'Anonymous';
  /** Null for those who bought nothing, and for orders that name none. */
  currency: string | null;
  users: number;
  visits: number;
  sales: number;
  /** In ten-thousandths. */
  amount: bigint;
}

interface Purchases {
  currency: string | null;
  /** In the period, and up to its end. */
  sales: number;
  salesSoFar: number;
  amount: bigint;
}

interface Person {
  visits: number;
  isRegistered: boolean;
  purchases: Purchases[];
}

/**
 * Visits and sales by kind of buyer. A buyer has an order in the period, and a repeat buyer another by its end. Each
 * person and visit counts once, in the row of the currency that they ordered in most. Orders belong to no application,
 * so within one only its visitors' orders count.
 */
export function buyerVisits(scope: Scope): BuyerRow[] {
  const { db, siteId, from, to, applicationId } = scope;
  const { named, mainIds, unnamed } = peopleIn(scope);
  const rows = new Map<string, BuyerRow>();
  const rowFor = (buyerType: BuyerRow['buyerType'], isRegistered: boolean, currency: string | null): BuyerRow =>
    rows.getOrInsertComputed(`${BUYER_TYPES.indexOf(buyerType)} ${isRegistered ? 0 : 1} ${currency ?? ''}`, () => {
      return {
        buyerType,
        userType: isRegistered ? 'Registered' : 'Anonymous',
        currency,
        users: 0,
        visits: 0,
        sales: 0,
        amount: 0n,
      };
    });
  const addSales = (row: BuyerRow, { sales, amount }: Purchases): void => {
    row.sales += sales;
    row.amount += amount;
  };

  const people = new Map(
    [...named].map(([key, { visits, isSignedIn }]): [number, Person] => [
      key,
      { visits, isRegistered: isSignedIn, purchases: [] },
    ]),
  );
  const keys = [...mainIds.keys(), ...named.keys()];
  const byId = new Map(
    textsOf(db, 'Term', keys).map((id, index) => [
      id,
      people.get(keys[index]) ?? people.get(mainIds.get(keys[index]) ?? 0),
    ]),
  );
  const everyone = [...people.values()];

  const orders = db.prepare<unknown[], [string | null, string | null, bigint, bigint, bigint]>(`
    SELECT RegisteredUserID, Currency, sum(Time >= :from), count(*), sum(iif(Time >= :from, Amount, 0))
    FROM StoredOrder WHERE SiteID = :siteId AND Time < :to GROUP BY 1, 2`);
  for (const [id, currency, sales, salesSoFar, amount] of orders.raw().safeIntegers().iterate({ siteId, from, to })) {
    const purchases = { currency, sales: Number(sales), salesSoFar: Number(salesSoFar), amount };
    if (id === null) {
      // Guests cannot be told apart, so they add sales but no users.
      if (purchases.sales > 0 && applicationId === null)
        addSales(rowFor('First-time buyer', false, currency), purchases);
      continue;
    }
    if (!byId.has(id) && applicationId === null)
      byId.set(id, everyone[everyone.push({ visits: 0, isRegistered: false, purchases: [] }) - 1]);
    byId.get(id)?.purchases.push(purchases);
  }
  for (const id of db
    .prepare<[number], string>('SELECT RegisteredUserID FROM RegisteredUser WHERE SiteID = ?')
    .pluck()
    .iterate(siteId)) {
    const person = byId.get(id);
    if (person) person.isRegistered = true;
  }

  for (const { visits, isRegistered, purchases } of everyone) {
    const bought = purchases.filter(({ sales }) => sales > 0).sort((a, b) => b.sales - a.sales);
    if (visits === 0 && bought.length === 0) continue;
    const salesSoFar = purchases.reduce((sum, purchase) => sum + purchase.salesSoFar, 0);
    const buyerType = BUYER_TYPES[bought.length === 0 ? 0 : Math.min(salesSoFar, 2)];
    const row = rowFor(buyerType, isRegistered, bought.at(0)?.currency ?? null);
    row.users++;
    row.visits += visits;
    for (const purchase of bought) addSales(rowFor(buyerType, isRegistered, purchase.currency), purchase);
  }
  if (unnamed.users > 0) {
    const row = rowFor('Non-buyer', false, null);
    row.users += unnamed.users;
    row.visits += unnamed.visits;
  }
  return [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}
