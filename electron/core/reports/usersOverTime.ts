import { scattered } from '../logs/words.ts';
import { HOUR } from '../logs/clock.ts';
import { REQUESTS, VISITS } from '../warehouse/factTables.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import type { Calendar } from './calendar.ts';
import { countDistinct, type Part } from './distinct.ts';
import { scanFacts, type Scope } from './scan.ts';
import { UserTable } from './userTable.ts';

/** Less than any day, however the clocks change. */
const SHORT_VISIT = 20 * HOUR;
const RECENT_BITS = 13;

interface Sightings {
  users: UserTable;
  parts: Part[];
  /** When each visit enters the period, with their users' indexes; null if requests were read. */
  starts: [times: Uint32Array, users: Uint32Array][] | null;
}

/** Drops most repeats of a user within a group. Visits come in bursts, so a small table that stays in cache finds them. */
class Repeats {
  private readonly users = new Float64Array(2 ** RECENT_BITS);
  private readonly groups = new Uint32Array(2 ** RECENT_BITS);

  /** Moves the other rows to the front, and gives their number. */
  drop(user: Float64Array, groups: Uint32Array): number {
    const halves = new Int32Array(user.buffer, user.byteOffset, user.length * 2);
    const { users: seenUsers, groups: seenGroups } = this;
    let count = 0;
    for (let row = 0; row < user.length; row++) {
      const slot = scattered(halves[row * 2]) >>> (32 - RECENT_BITS);
      const key = user[row];
      const group = groups[row];
      user[count] = key;
      groups[count] = group;
      count += Number(seenUsers[slot] !== key) | Number(seenGroups[slot] !== group);
      seenUsers[slot] = key;
      seenGroups[slot] = group;
    }
    return count;
  }
}

function fromRequests(scope: Scope, calendar: Calendar): Sightings {
  const users = new UserTable(scope);
  const repeats = new Repeats();
  const parts = Array.from(scanFacts(scope, REQUESTS, ['time', 'user']), (block): Part => {
    const groups = calendar.groupsOf(block);
    const count = repeats.drop(block.user, groups);
    return [groups.slice(0, count), users.add(block.user.subarray(0, count))];
  });
  return { users, parts, starts: null };
}

/**
 * Visits are far fewer than requests, and a short one has requests only on the days of its two ends. Null where the
 * ends do not tell: for a long visit, or one that the period cuts within a day.
 */
function fromVisits(scope: Scope, calendar: Calendar): Sightings | null {
  const { db, siteId, from, to } = scope;
  const sightings: Sightings = { users: new UserTable(scope), parts: [], starts: [] };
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
    const [startGroups, endGroups] = [starts, ends].map((times) =>
      calendar.groupsOf({ time: times.subarray(0, count) }),
    );
    // Nearly every visit ends in the group that it starts in, and need not be counted there again.
    for (let row = 0; row < count; row++) if (endGroups[row] === startGroups[row]) endGroups[row] = 0;
    sightings.starts?.push([starts.subarray(0, count), indexes]);
    sightings.parts.push([startGroups, indexes], [endGroups, indexes]);
  }
  return sightings;
}

/** The distinct users with a request in each group. */
export function usersOverTime(scope: Scope, calendar: Calendar): Omit<Sightings, 'parts'> & { counts: Uint32Array } {
  const canUseVisits = scope.applicationId === null && calendar.hasWholeDays;
  const { users, parts, starts } = (canUseVisits && fromVisits(scope, calendar)) || fromRequests(scope, calendar);
  return { users, starts, counts: countDistinct(parts, calendar.lastGroup, users.size) };
}
