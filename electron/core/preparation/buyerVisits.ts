import type { Scope } from '../reports/scan.ts';
import { textsOf } from '../warehouse/dictionary.ts';
import { peopleIn, type VisitOwners } from './people.ts';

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

export interface Buyers {
  rows: BuyerRow[];
  /** 1 for each visit in scope that the row counts. */
  markVisits: (row: BuyerRow, visits: VisitOwners) => Uint32Array;
  isAnyoneNamed: boolean;
}

export function buyerVisits(scope: Scope): BuyerRow[] {
  return buyersIn(scope).rows;
}

/**
 * Visits and sales by kind of buyer. A buyer has an order in the period, and a repeat buyer another by its end. Each
 * person and visit counts once, in the row of the currency that they ordered in most. Orders belong to no application,
 * so within one only its visitors' orders count.
 */
export function buyersIn(scope: Scope): Buyers {
  const { db, siteId, from, to, applicationId } = scope;
  const { visitsById, isSignedIn, mainIds, unnamedUsers, idsOf } = peopleIn(scope);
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

  const named: number[] = [];
  for (let key = 1; key < visitsById.length; key++) if (visitsById[key] > 0) named.push(key);
  // Reading every ID's text is the costly part, so it waits for an order or a profile to match.
  let keysById: Map<string | null, number | undefined> | undefined;
  const keyOf = (id: string): number | undefined => {
    if (!keysById) {
      const keys = [...mainIds.keys(), ...named];
      const mainKey = (key: number): number | undefined => (visitsById[key] > 0 ? key : mainIds.get(key));
      keysById = new Map(textsOf(db, 'Term', keys).map((text, index) => [text, mainKey(keys[index])]));
    }
    return keysById.get(id);
  };
  /** By key for visitors, and by the ID itself for those who only ordered. */
  const customers = new Map<number | string, Purchases[]>();

  const orders = db.prepare<unknown[], [string | null, string | null, bigint, bigint, bigint]>(`
    SELECT RegisteredUserID, Currency, sum(Time >= :from), count(*), sum(iif(Time >= :from, Amount, 0))
    FROM StoredOrder WHERE SiteID = :siteId AND Time < :to GROUP BY 1, 2`);
  for (const [id, currency, sales, salesSoFar, amount] of orders.raw().safeIntegers().all({ siteId, from, to })) {
    const purchases = { currency, sales: Number(sales), salesSoFar: Number(salesSoFar), amount };
    if (id === null) {
      // Guests cannot be told apart, so they add sales but no users.
      if (purchases.sales > 0 && applicationId === null)
        addSales(rowFor('First-time buyer', false, currency), purchases);
      continue;
    }
    const person = keyOf(id) ?? (applicationId === null ? id : null);
    if (person !== null) customers.getOrInsertComputed(person, () => []).push(purchases);
  }
  const isRegistered = isSignedIn.slice();
  const registeredElsewhere = new Set<string>();
  const profiles = db.prepare<[number], string>('SELECT RegisteredUserID FROM RegisteredUser WHERE SiteID = ?');
  for (const id of profiles.pluck().all(siteId)) {
    const key = keyOf(id);
    if (key !== undefined) isRegistered[key] = 1;
    else if (customers.has(id)) registeredElsewhere.add(id);
  }

  const buyerRows = new Map<number | string, BuyerRow>();
  for (const [person, purchases] of customers) {
    const bought = purchases.filter(({ sales }) => sales > 0).sort((a, b) => b.sales - a.sales);
    if (bought.length === 0) continue;
    const salesSoFar = purchases.reduce((sum, purchase) => sum + purchase.salesSoFar, 0);
    const buyerType = BUYER_TYPES[Math.min(salesSoFar, 2)];
    const isVisitor = typeof person === 'number';
    const registered = isVisitor ? isRegistered[person] === 1 : registeredElsewhere.has(person);
    const row = rowFor(buyerType, registered, bought[0].currency);
    buyerRows.set(person, row);
    row.users++;
    row.visits += isVisitor ? visitsById[person] : 0;
    for (const purchase of bought) addSales(rowFor(buyerType, registered, purchase.currency), purchase);
  }
  const nonBuyers: BuyerRow[] = [];
  const rowOf = (key: number): BuyerRow =>
    buyerRows.get(key) ?? (nonBuyers[isRegistered[key]] ??= rowFor('Non-buyer', isRegistered[key] === 1, null));
  for (const key of unnamedUsers > 0 ? [0, ...named] : named) {
    if (buyerRows.has(key)) continue;
    const row = rowOf(key);
    row.users += key === 0 ? unnamedUsers : 1;
    row.visits += visitsById[key];
  }
  return {
    rows: [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row),
    markVisits: (row, visits) => idsOf(visits).map((key) => Number(rowOf(key) === row)),
    isAnyoneNamed: named.length > 0,
  };
}
