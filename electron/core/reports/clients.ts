// Who made the requests, as logged: where an office, a monitor or an unlisted crawler shows.
import { formatCount } from '../../../shared/format.ts';
import { productOf } from '../../../shared/rulesForValue.ts';
import type { Db } from '../database.ts';
import { QUARTER_HOUR } from '../logs/clock.ts';
import { REQUESTS } from '../warehouse/factTables.ts';
import { clientsOf } from '../warehouse/requestPacks.ts';
import { textColumn, type Define } from './definition.ts';
import type { Grouping, RequestTypes } from './grouping.ts';
import { mostRequested } from './pages.ts';
import { describeScope } from './reportScope.ts';
import { scanFacts, type Scope } from './scan.ts';
import { cachedClasses } from './textClasses.ts';

/** Clients are not kept by column, so each request costs a look-up. */
const MOST_REQUESTS = 200_000;

/** The start of the newest quarter hours that hold `enough` requests, or of the scope if that leaves none out. */
function startOfNewest(scope: Scope, enough: number): number {
  const counts = new Map<number, number>();
  for (const { time } of scanFacts(scope, REQUESTS, ['time'])) {
    // Times come in runs, which spares most look-ups.
    for (let row = 0, end = 0; row < time.length; row = end) {
      const start = time[row] - (time[row] % QUARTER_HOUR);
      while (end < time.length && time[end] >= start && time[end] < start + QUARTER_HOUR) end++;
      counts.set(start, (counts.get(start) ?? 0) + end - row);
    }
  }
  const newestFirst = [...counts].sort(([a], [b]) => b - a);
  let requests = 0;
  return newestFirst.slice(0, -1).find(([, count]) => (requests += count) >= enough)?.[0] ?? scope.from;
}

function byClient(db: Db): Grouping<RequestTypes> {
  const names = [''];
  const groups = new Map<string, number>();
  const groupOf = (client: string): number => groups.getOrInsertComputed(client, () => names.push(client) - 1);
  return {
    columns: ['id'],
    groupsOf: ({ id }) => new Uint32Array(clientsOf(db, id).map(groupOf)),
    labelsOf: (shown) => shown.map((group) => ({ host: names[group] || null })),
    keyOf: (group) => names[group],
  };
}

export function hostsOfNewest(enough: number): Define {
  return (whole) => {
    const scope = { ...whole, from: startOfNewest(whole, enough) };
    const { run, drill } = mostRequested(
      scope,
      [{ key: 'host', label: 'Client', type: 'text', holds: 'host' }],
      byClient(scope.db),
      'An address with many users is often an office or a proxy.',
    );
    if (scope.from === whole.from) return { run, drill };
    const note = `To stay quick, the period was shortened to its newest ${formatCount(enough)} requests or so. Choose an earlier period for the rest.`;
    return {
      drill,
      run(limit) {
        const body = run(limit);
        return { ...body, subtitle: describeScope(scope), notes: [note, ...body.notes] };
      },
    };
  };
}

export const hosts = hostsOfNewest(MOST_REQUESTS);

const agentsIn = cachedClasses('Agent', (agent) => agent);

export const agents: Define = (scope) => {
  const classes = agentsIn(scope.db);
  return mostRequested(
    scope,
    [{ key: 'agent', label: 'User agent', type: 'text', holds: 'agent' }, textColumn('product', 'Own name')],
    {
      columns: ['agent'],
      groupsOf: ({ agent }) => classes.classesOf(agent),
      labelsOf: (groups) =>
        groups.map((group) => ({
          agent: classes.names[group] || null,
          product: productOf(classes.names[group]) ?? '',
        })),
      keyOf: (group) => classes.names[group],
    },
    'An own name is one that browsers do not send, and often marks a crawler.',
  );
};
