import { UserError } from '../../../shared/errors.ts';
import type { VisitRequest, VisitSummary } from '../../../shared/reports.ts';
import type { Db } from '../database.ts';
import { grown, joinRows, pickRows, type Columns } from '../warehouse/columns.ts';
import { textOf } from '../warehouse/dictionary.ts';
import { FROM_OUTSIDE, REQUESTS, VISITS, type FactTable, type FactTypes } from '../warehouse/factTables.ts';
import { KeyTable } from '../warehouse/keyTable.ts';
import { clientsOf } from '../warehouse/requestPacks.ts';
import { LISTED_REQUESTS } from '../warehouse/schema/requestRows.ts';
import { statement } from '../warehouse/statements.ts';
import type { Grouping, VisitTypes } from './grouping.ts';
import { highest } from './ranking.ts';
import { scanFacts, type Scope } from './scan.ts';
import { VisitIndex } from './visitIndex.ts';

const MOST_VISITS = 500;
const MOST_REQUESTS = 5000;

/** Which visits are behind a row: those in the scope that `marksOf` does not give 0. */
export interface VisitTest {
  scope: Scope;
  columns: readonly (keyof VisitTypes)[];
  marksOf: (visits: Columns<VisitTypes>) => Uint32Array;
}

function marker<Types extends FactTypes>(
  grouping: Grouping<Types>,
  drillKey: string,
): (block: Columns<Types>) => Uint32Array {
  const [YES, NO] = [1, 2];
  let verdicts = Uint8Array.of(NO);
  return (block) => {
    const groups = grouping.groupsOf(block);
    const marks = new Uint32Array(groups.length);
    for (let row = 0; row < groups.length; row++) {
      const group = groups[row];
      if (group >= verdicts.length) verdicts = grown(verdicts, group * 2);
      if ((verdicts[group] ||= grouping.keyOf(group) === drillKey ? YES : NO) === YES) marks[row] = 1;
    }
    return marks;
  };
}

export function visitsInGroup(scope: Scope, grouping: Grouping<VisitTypes>, drillKey: string): VisitTest {
  return { scope, columns: grouping.columns, marksOf: marker(grouping, drillKey) };
}

/** The visits that hold a request of the group, those that began before the period too. */
export function visitsWithGroup<Types extends FactTypes & { user: Float64ArrayConstructor }>(
  scope: Scope,
  table: FactTable<Types>,
  grouping: Grouping<Types>,
  drillKey: string,
): VisitTest {
  const index = new VisitIndex(scope);
  const marksOf = marker(grouping, drillKey);
  const ids = new KeyTable();
  for (const block of scanFacts(scope, table, [...grouping.columns, 'user', 'time'])) {
    const marks = marksOf(block as Columns<Types>);
    const { visits } = index.locate(block, marks);
    for (let row = 0; row < marks.length; row++) if (marks[row] !== 0) ids.add(index.ids[visits[row]]);
  }
  return {
    scope: { ...scope, from: 0, applicationId: null },
    columns: [],
    marksOf: ({ id }) => id.map((one) => ids.find(one) + 1),
  };
}

const { id, time, last, user, agent, referrer } = VISITS.types;
const LISTED_TYPES = { id, time, last, user, agent, referrer };

export function listVisits({ scope, columns, marksOf }: VisitTest): { visits: VisitSummary[]; count: number } {
  const { db } = scope;
  const names = new Set([...columns, ...(Object.keys(LISTED_TYPES) as (keyof VisitTypes)[])]);
  const parts = Array.from(scanFacts(scope, VISITS, [...names]), (block) => {
    const marks = marksOf(block);
    const rows: number[] = [];
    for (let row = 0; row < marks.length; row++) if (marks[row] !== 0) rows.push(row);
    return pickRows(LISTED_TYPES, block, rows);
  });
  const found = joinRows(LISTED_TYPES, parts);
  const newest = highest(
    Float64Array.from(found.time, (start) => start + 1),
    MOST_VISITS,
  )
    .indexes.sort((a, b) => found.time[b] - found.time[a] || found.id[b] - found.id[a])
    .slice(0, MOST_VISITS);
  const firsts = requestsIn(
    scope,
    newest.map((row) => ({ user: found.user[row], time: found.time[row], last: found.time[row] })),
  );
  const selectVisit = statement<Pick<VisitSummary, 'requests' | 'entryPath' | 'exitPath' | 'registeredId'>>(
    db,
    `SELECT CountOfRequest AS requests, EntryPath AS entryPath, ExitPath AS exitPath, RegisteredUserID AS registeredId
     FROM VisitInfo WHERE VisitNum = ?`,
  );
  const clients = clientsOf(
    db,
    Uint32Array.from(firsts, ([id]) => id),
  );
  const visits = newest.map((row, at) => ({
    visitNum: found.id[row],
    time: found.time[row],
    duration: found.last[row] - found.time[row],
    ...selectVisit.get(found.id[row])!,
    userKey: found.user[row],
    client: clients[at] || null,
    agent: textOf(db, 'Agent', found.agent[row]),
    referrer: textOf(db, 'Referrer', found.referrer[row]),
  }));
  return { visits, count: found.id.length };
}

interface Stretch {
  user: number;
  time: number;
  last: number;
}

/** The IDs of each stretch's requests, in the order of a visit. */
function requestsIn({ db, siteId }: Pick<Scope, 'db' | 'siteId'>, stretches: Stretch[]): number[][] {
  if (stretches.length === 0) return [];
  const users = new KeyTable();
  const lists = stretches.map((stretch) => ({ ...stretch, requests: [] as { id: number; order: number }[] }));
  const byUser = Map.groupBy(lists, (list) => users.add(list.user));
  const from = Math.min(...stretches.map((stretch) => stretch.time));
  const to = Math.max(...stretches.map((stretch) => stretch.last)) + 1;
  const scope = { db, siteId, from, to, applicationId: null };
  for (const block of scanFacts(scope, REQUESTS, ['id', 'user', 'time', 'flags'])) {
    for (let row = 0; row < block.id.length; row++) {
      const index = users.find(block.user[row]);
      if (index < 0) continue;
      const at = block.time[row];
      const list = byUser.get(index)?.find((one) => at >= one.time && at <= one.last);
      list?.requests.push({ id: block.id[row], order: at * 2 + (block.flags[row] & FROM_OUTSIDE ? 0 : 1) });
    }
  }
  return lists.map(({ requests }) => requests.sort((a, b) => a.order - b.order || a.id - b.id).map((one) => one.id));
}

export function listRequests(db: Db, siteId: number, visitNum: number): VisitRequest[] {
  const visit = statement<Stretch>(
    db,
    `SELECT User AS user, Time AS time, Last AS last FROM Visit JOIN SiteURL ON SiteURLID = Application
     WHERE ID = ? AND SiteID = ?`,
  ).get(visitNum, siteId);
  if (!visit) throw new UserError('An import or a deletion has changed this visit. Open the report again.');
  const select = statement<VisitRequest & { id: number }>(
    db,
    `SELECT ID AS id, Time AS time, (SELECT Name FROM SiteURL WHERE SiteURLID = r.Application) AS application,
       (SELECT Value FROM Method WHERE ID = r.Method) AS method, (SELECT Value FROM Path WHERE ID = r.Path) AS path,
       Query AS query, nullif(Status, 0) AS status, nullif(Sent, -1) AS bytesSent, Client AS client,
       (SELECT Value FROM Referrer WHERE ID = r.Referrer) AS referrer
     FROM ${LISTED_REQUESTS} r`,
  );
  const ids = requestsIn({ db, siteId }, [visit])[0].slice(0, MOST_REQUESTS);
  const byId = new Map(select.all({ ids: JSON.stringify(ids) }).map(({ id, ...request }) => [id, request]));
  return ids.map((id) => byId.get(id)!);
}
