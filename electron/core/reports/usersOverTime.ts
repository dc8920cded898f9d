import { REQUESTS, VISITS } from '../warehouse/factTables.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import { HOUR, type Calendar } from './calendar.ts';
import { countDistinct, type Part } from './distinct.ts';
import { scanFacts, type Scope } from './scan.ts';
import { UserTable } from './userTable.ts';

/** Less than any day, however the clocks change. */
const SHORT_VISIT = 20 * HOUR;
const RECENT_BITS = 13;

interface Sightings {
  users: UserTable;
  parts: Part[];
}

/** Drops most repeats of a user within a group. Visits come in bursts, so a small table that stays in cache finds them. */
function withoutRepeats(user: Float64Array, groups: Uint32Array): [Float64Array, Uint32Array] {
  const halves = new Int32Array(user.buffer, user.byteOffset, user.length * 2);
  const [seenUsers, seenGroups] = [new Float64Array(2 ** RECENT_BITS), new Uint32Array(2 ** RECENT_BITS)];
  const [keptUsers, keptGroups] = [new Float64Array(user.length), new Uint32Array(user.length)];
  let count = 0;
  for (let row = 0; row < user.length; row++) {
    const slot = Math.imul(halves[row * 2], 0x2c1b3c6d) >>> (32 - RECENT_BITS);
    keptUsers[count] = user[row];
    keptGroups[count] = groups[row];
    count += Number(seenUsers[slot] !== user[row]) | Number(seenGroups[slot] !== groups[row]);
    seenUsers[slot] = user[row];
    seenGroups[slot] = groups[row];
  }
  return [keptUsers.subarray(0, count), keptGroups.subarray(0, count)];
}

function fromRequests(scope: Scope, calendar: Calendar): Sightings {
  const users = new UserTable();
  const parts = Array.from(scanFacts(scope, REQUESTS, ['time', 'user']), (block): Part => {
    const [user, groups] = withoutRepeats(block.user, calendar.groupsOf(block));
    return [groups, users.add(user)];
  });
  return { users, parts };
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
      const start = time[row] < from ? from : time[row];
      const end = last[row] >= to ? to - 1 : last[row];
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
