import { REQUESTS, VISITS } from '../warehouse/factTables.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import { HOUR, type Calendar } from './calendar.ts';
import { countDistinct, type Part } from './distinct.ts';
import { scanFacts, type Scope } from './scan.ts';
import { UserTable } from './userTable.ts';

/** Less than any day, however the clocks change. */
const SHORT_VISIT = 20 * HOUR;

interface Sightings {
  users: UserTable;
  parts: Part[];
}

function fromRequests(scope: Scope, calendar: Calendar): Sightings {
  const users = new UserTable();
  const blocks = scanFacts(scope, REQUESTS, ['time', 'user']);
  return { users, parts: Array.from(blocks, (block): Part => [calendar.groupsOf(block), users.add(block.user)]) };
}

/**
 * Visits are far fewer than requests, and a short one has requests only on the days of its two ends. Null where the
 * ends do not tell: for a long visit, or one that the period cuts within a day.
 */
function fromVisits({ db, siteId, from, to }: Scope, calendar: Calendar): Sightings | null {
  const sightings: Sightings = { users: new UserTable(), parts: [] };
  for (const block of listBlocks(db, VISITS, siteId, from, to - 1)) {
    const { user, time, last } = readBlock(db, VISITS, block, ['user', 'time', 'last']);
    const [starts, ends] = [new Uint32Array(time.length), new Uint32Array(time.length)];
    const reaching = new Float64Array(time.length);
    let count = 0;
    for (let row = 0; row < time.length; row++) {
      if (last[row] < from || time[row] >= to) continue;
      const [start, end] = [Math.max(time[row], from), Math.min(last[row], to - 1)];
      if (last[row] - time[row] > SHORT_VISIT) return null;
      if (start !== time[row] && (end !== last[row] || !calendar.isOneGroup(start, end))) return null;
      if (end !== last[row] && !calendar.isOneGroup(start, end)) return null;
      starts[count] = start;
      ends[count] = end;
      reaching[count++] = user[row];
    }
    const indexes = sightings.users.add(reaching.subarray(0, count));
    for (const times of [starts, ends])
      sightings.parts.push([calendar.groupsOf({ time: times.subarray(0, count) }), indexes]);
  }
  return sightings;
}

/** The distinct users with a request in each group. */
export function usersOverTime(scope: Scope, calendar: Calendar): { users: UserTable; counts: Uint32Array } {
  const canUseVisits = scope.applicationId === null && calendar.hasWholeDays;
  const { users, parts } = (canUseVisits && fromVisits(scope, calendar)) || fromRequests(scope, calendar);
  return { users, counts: countDistinct(parts, calendar.lastGroup, users.size) };
}
