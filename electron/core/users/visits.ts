import type { Settings } from '../../../shared/settings.ts';
import type { Db } from '../database.ts';
import { firstIndex } from '../pieces/intervals.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import { extent, joinRows, pickRows, RowBuilder, type Columns } from '../warehouse/columns.ts';
import { keysOf } from '../warehouse/dictionary.ts';
import type { FactStore } from '../warehouse/factStore.ts';
import { FROM_OUTSIDE, REQUESTS, VISITS } from '../warehouse/factTables.ts';
import { KeyTable } from '../warehouse/keyTable.ts';
import { statement } from '../warehouse/statements.ts';

type Requests = Columns<typeof REQUESTS.types>;
export type VisitSettings = Pick<Settings, 'visitTimeoutMinutes' | 'externalReferrerStartsVisit'>;
export type ChangedRequests = Pick<Requests, 'user' | 'time'>;

/** Some users, each with the stretch of time in which their visits must be worked out again. */
interface Stretches {
  users: KeyTable;
  first: Uint32Array;
  last: Uint32Array;
}

/**
 * Makes the visits right again after requests were added or removed. It drops the visits that the change could
 * touch and works them out anew from the stored requests, so the result does not depend on what came when.
 */
export function mendVisits(store: FactStore, settings: VisitSettings, changes: readonly ChangedRequests[]): void {
  store.flush();
  const stretches = stretchesOf(changes);
  if (stretches.users.size === 0) return;
  dropTouchedVisits(store, stretches, settings.visitTimeoutMinutes * 60);
  const requests = requestsWithin(store, stretches);
  store.add(VISITS, sweep(store, settings, requests, inVisitOrder(requests, stretches.users)));
  store.flush();
}

function stretchesOf(changes: readonly ChangedRequests[]): Stretches {
  const most = changes.reduce((count, { time }) => count + time.length, 0);
  const users = new KeyTable();
  const first = new Uint32Array(most).fill(-1);
  const last = new Uint32Array(most);
  for (const { user, time } of changes) {
    for (let row = 0; row < time.length; row++) {
      const index = users.add(user[row]);
      if (time[row] < first[index]) first[index] = time[row];
      if (time[row] > last[index]) last[index] = time[row];
    }
  }
  return { users, first: first.subarray(0, users.size), last: last.subarray(0, users.size) };
}

/** Widens each stretch to cover the visits that it drops. */
function dropTouchedVisits(store: FactStore, { users, first, last }: Stretches, timeout: number): void {
  const changedFirst = first.slice();
  const changedLast = last.slice();
  for (const block of listBlocks(
    store.db,
    VISITS,
    store.siteId,
    extent(first)[0] - timeout,
    extent(last)[1] + timeout,
  )) {
    const visits = readBlock(store.db, VISITS, block, ['user', 'time', 'last']);
    store.remove(VISITS, block, (row) => {
      const index = users.find(visits.user[row]);
      if (index < 0) return false;
      if (visits.last[row] + timeout < changedFirst[index] || visits.time[row] - timeout > changedLast[index])
        return false;
      first[index] = Math.min(first[index], visits.time[row]);
      last[index] = Math.max(last[index], visits.last[row]);
      return true;
    });
  }
}

function requestsWithin({ db, siteId }: FactStore, { users, first, last }: Stretches): Requests {
  const parts: Requests[] = [];
  for (const block of listBlocks(db, REQUESTS, siteId, extent(first)[0], extent(last)[1])) {
    const { user, time } = readBlock(db, REQUESTS, block, ['user', 'time']);
    const rows: number[] = [];
    for (let row = 0; row < time.length; row++) {
      const index = users.find(user[row]);
      if (index >= 0 && time[row] >= first[index] && time[row] <= last[index]) rows.push(row);
    }
    if (rows.length === 0) continue;
    const requests = readBlock(db, REQUESTS, block);
    parts.push(rows.length === block.rowCount ? requests : pickRows(REQUESTS.types, requests, rows));
  }
  return joinRows(REQUESTS.types, parts);
}

/** The rows by user and then by time. Within a second, an arrival from outside comes first. */
function inVisitOrder({ user, time, flags, id }: Requests, users: KeyTable): Uint32Array {
  const indexes = new Uint32Array(user.length);
  const ends = new Uint32Array(users.size + 1);
  for (let row = 0; row < user.length; row++) ends[(indexes[row] = users.find(user[row])) + 1]++;
  for (let index = 0; index < users.size; index++) ends[index + 1] += ends[index];
  const order = new Uint32Array(user.length);
  for (let row = 0; row < user.length; row++) order[ends[indexes[row]]++] = row;

  const compare = (a: number, b: number): number =>
    time[a] - time[b] || (flags[b] & FROM_OUTSIDE) - (flags[a] & FROM_OUTSIDE) || id[a] - id[b];
  for (let index = 0, start = 0; index < users.size; start = ends[index++]) {
    let at = start + 1;
    while (at < ends[index] && compare(order[at - 1], order[at]) < 0) at++;
    if (at < ends[index]) order.subarray(start, ends[index]).sort(compare);
  }
  return order;
}

function sweep(
  { db, siteId }: FactStore,
  settings: VisitSettings,
  requests: Requests,
  order: Uint32Array,
): Columns<typeof VISITS.types> {
  const { user, time, flags, path, application } = requests;
  const timeout = settings.visitTimeoutMinutes * 60;
  const isBroken = breakFinder(db, siteId);
  const startsVisit = (previous: number, row: number): boolean =>
    user[row] !== user[previous] ||
    time[row] - time[previous] > timeout ||
    isBroken(time[previous], time[row]) ||
    (settings.externalReferrerStartsVisit && (flags[row] & FROM_OUTSIDE) !== 0 && time[row] > time[previous]);

  const setKeys = new Map<string | number, number>();
  const keyOfSet = (ids: number[]): number => {
    const set = ids.length === 1 ? ids[0] : ids.sort((a, b) => a - b).join();
    if (!setKeys.has(set)) setKeys.set(set, keysOf(db, 'ApplicationSet', [String(set)])[0]);
    return setKeys.get(set) as number;
  };

  const visits = new RowBuilder(VISITS.types);
  for (let start = 0, end = 0; start < order.length; start = end) {
    const first = order[start];
    const applications = [application[first]];
    let source = 0;
    let registered = 0;
    do {
      const row = order[end++];
      source = Math.max(source, requests.source[row]);
      registered = requests.registered[row] || registered;
      if (!applications.includes(application[row])) applications.push(application[row]);
    } while (end < order.length && !startsVisit(order[end - 1], order[end]));

    const visit = visits.add();
    const { columns } = visits;
    columns.source[visit] = source;
    columns.time[visit] = time[first];
    columns.last[visit] = time[order[end - 1]];
    columns.application[visit] = application[first];
    columns.applications[visit] = keyOfSet(applications);
    columns.user[visit] = user[first];
    columns.registered[visit] = registered;
    columns.requests[visit] = end - start;
    columns.entry[visit] = path[first];
    columns.second[visit] = end - start > 1 ? path[order[start + 1]] : 0;
    columns.third[visit] = end - start > 2 ? path[order[start + 2]] : 0;
    columns.exit[visit] = path[order[end - 1]];
    columns.agent[visit] = requests.agent[first];
    columns.referrer[visit] = requests.referrer[first];
    columns.flags[visit] = flags[first];
  }
  return visits.take();
}

/** Tells whether an import closed the open visits between two times. */
function breakFinder(db: Db, siteId: number): (before: number, after: number) => boolean {
  const breaks = statement<number>(db, 'SELECT Time FROM VisitBreak WHERE SiteID = ? ORDER BY Time')
    .pluck()
    .all(siteId);
  return (before, after) =>
    breaks.length > 0 && breaks[firstIndex(breaks.length, (index) => breaks[index] >= before)] < after;
}

/** The requests whose visits a break at this time can end. */
export function requestsBeforeBreak({ db, siteId }: FactStore, settings: VisitSettings, at: number): ChangedRequests[] {
  const from = at - settings.visitTimeoutMinutes * 60;
  return listBlocks(db, REQUESTS, siteId, from, at).map((block) => {
    const { user, time } = readBlock(db, REQUESTS, block, ['user', 'time']);
    const isNear = (_: number, row: number): boolean => time[row] >= from && time[row] <= at;
    return { user: user.filter(isNear), time: time.filter(isNear) };
  });
}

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
