import { buyersIn, type BuyerRow } from '../preparation/buyerVisits.ts';
import { OWNER_COLUMNS } from '../preparation/people.ts';
import { visitsByUser as countVisitsByUser } from '../preparation/prepare.ts';
import { statement } from '../warehouse/statements.ts';
import { COLUMN, percent, textColumn, type Define, type ReportBody } from './definition.ts';
import { visitsInGroup } from './drillDown.ts';
import { byText, Sums, type VisitTypes } from './grouping.ts';
import { rank } from './ranking.ts';
import type { ReportScope } from './reportScope.ts';

function whyNobodyIsNamed({ db, site }: ReportScope): string {
  if (!site.settings.useTicketCookies) {
    return 'No visit has a registered user ID, because the identification cookies are switched off on the Inferences tab.';
  }
  const inQuery = statement<number>(
    db,
    `SELECT 1 FROM Import WHERE Result ->> 'ticketsInQuery' > 0
     AND ImportID IN (SELECT ImportID FROM Source JOIN Piece USING (PieceID) WHERE SiteID = ?)`,
  );
  return inQuery.get(site.id) && !site.settings.trustQueryTickets
    ? "No visit has a registered user ID: the tickets are in the query string (Autocookie off). Links get shared, so such tickets name nobody unless the site's settings trust them."
    : 'No visit has a registered user ID, which takes a readable ticket in the cookie field. Log cookies, add the key or choose plain tickets on the Inferences tab, then apply current rules to past imports.';
}

export const visitsByUser: Define = (scope) => {
  const grouping = byText<VisitTypes>(scope.db, 'registered', 'Term', 'registeredUserId');
  const run = (limit: number): ReportBody => {
    const counts = countVisitsByUser(scope);
    const visits = new Sums();
    visits.add(Uint32Array.from(counts.keys()), Uint32Array.from(counts.values()));
    const { groups, labels, rowCount } = rank(visits.values, limit, grouping.labelsOf);
    const { total } = visits;
    return {
      columns: [textColumn('registeredUserId', 'Registered user ID'), COLUMN.visits, COLUMN.share],
      rows: groups.map((group, at) => ({
        ...labels[at],
        visits: visits.of(group),
        share: percent(visits.of(group), total),
      })),
      rowCount,
      totals: { visits: total },
      drillKeys: groups.map(grouping.keyOf),
      chart: { kind: 'bars', labels: ['registeredUserId'], value: 'visits' },
      notes: [rowCount > 0 ? 'Only visits with a registered user ID count.' : whyNobodyIsNamed(scope)],
    };
  };
  return { run, drill: (drillKey) => visitsInGroup(scope, grouping, drillKey) };
};

function keyOf({ buyerType, userType, currency }: BuyerRow): string {
  return JSON.stringify([buyerType, userType, currency]);
}

function money(tenThousandths: bigint): number {
  return Number(tenThousandths) / 10_000;
}

export const buyerVisits: Define = (scope) => {
  const { rows, markVisits, isAnyoneNamed } = buyersIn(scope);
  const run = (): ReportBody => {
    const sum = (key: 'users' | 'visits' | 'sales'): number => rows.reduce((total, row) => total + row[key], 0);
    const currencies = new Set(rows.filter(({ sales }) => sales > 0).map(({ currency }) => currency));
    const revenue = money(rows.reduce((total, { amount }) => total + amount, 0n));
    return {
      columns: [
        textColumn('buyerType', 'Buyer type'),
        textColumn('userType', 'User type'),
        { ...COLUMN.users, label: 'People' },
        COLUMN.visits,
        { key: 'sales', label: 'Sales', type: 'count' },
        textColumn('currency', 'Currency'),
        { key: 'revenue', label: 'Revenue', type: 'money' },
      ],
      rows: rows.map(({ buyerType, userType, users, visits, sales, currency, amount }) => {
        return { buyerType, userType, users, visits, sales, currency: currency ?? '', revenue: money(amount) };
      }),
      rowCount: rows.length,
      totals: {
        users: sum('users'),
        visits: sum('visits'),
        sales: sum('sales'),
        ...(currencies.size > 1 ? {} : { revenue }),
      },
      drillKeys: rows.map((row) => (row.visits > 0 ? keyOf(row) : null)),
      chart: { kind: 'bars', labels: ['buyerType', 'userType', 'currency'], value: 'visits' },
      notes: [
        'A buyer has an order in the period. Someone who signs in is one person on all their devices.',
        ...(currencies.size === 0 ? ['There are no orders here. Transaction data import brings them in.'] : []),
        ...(currencies.size > 1 ? ['Revenue has no total, because it is in several currencies.'] : []),
        ...(isAnyoneNamed ? [] : [whyNobodyIsNamed(scope)]),
      ],
    };
  };
  return {
    run,
    drill(drillKey) {
      const wanted = rows.find((row) => keyOf(row) === drillKey);
      return {
        scope,
        columns: OWNER_COLUMNS,
        marksOf: (visits) => (wanted ? markVisits(wanted, visits) : new Uint32Array(0)),
      };
    },
  };
};
