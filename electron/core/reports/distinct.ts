import { REQUESTS } from '../warehouse/factTables.ts';
import { scanFacts, type Scope } from './scan.ts';
import { UserTable } from './userTable.ts';

/** Some facts' groups, and a small number for each, such as the index of its user. */
export type Part = [groups: Uint32Array, members: Uint32Array];

/** Up to this many, one word a member records its groups. More are sorted by group. */
const FEW_GROUPS = 32;

/** The distinct members of each group from 1 to `lastGroup`, exactly. Members are below `memberCount`. */
export function countDistinct(parts: readonly Part[], lastGroup: number, memberCount: number): Uint32Array {
  const counts = new Uint32Array(lastGroup + 1);
  if (lastGroup <= FEW_GROUPS) {
    const seen = new Int32Array(memberCount);
    for (const [groups, members] of parts) countByBits(groups, members, seen, counts);
    return counts;
  }
  const ends = new Uint32Array(lastGroup + 2);
  for (const [groups] of parts) for (let row = 0; row < groups.length; row++) ends[groups[row] + 1]++;
  ends[1] = 0;
  for (let group = 2; group < ends.length; group++) ends[group] += ends[group - 1];
  const byGroup = new Uint32Array(ends[lastGroup + 1]);
  for (const [groups, members] of parts) spread(groups, members, ends, byGroup);
  const lastSeenIn = new Uint32Array(memberCount);
  for (let group = 1; group <= lastGroup; group++) {
    counts[group] = countNew(byGroup, ends[group - 1], ends[group], lastSeenIn, group);
  }
  return counts;
}

function countByBits(groups: Uint32Array, members: Uint32Array, seen: Int32Array, counts: Uint32Array): void {
  for (let row = 0; row < groups.length; row++) {
    const group = groups[row];
    if (group === 0) continue;
    const bits = seen[members[row]];
    counts[group] += (~bits >>> (group - 1)) & 1;
    seen[members[row]] = bits | (1 << (group - 1));
  }
}

function spread(groups: Uint32Array, members: Uint32Array, ends: Uint32Array, byGroup: Uint32Array): void {
  for (let row = 0; row < groups.length; row++) if (groups[row] !== 0) byGroup[ends[groups[row]]++] = members[row];
}

function countNew(members: Uint32Array, start: number, end: number, lastSeenIn: Uint32Array, group: number): number {
  let count = 0;
  for (let at = start; at < end; at++) {
    count += Number(lastSeenIn[members[at]] !== group);
    lastSeenIn[members[at]] = group;
  }
  return count;
}

/** The users with a request in scope. */
export function countUsers(scope: Scope): number {
  const users = new UserTable(scope);
  for (const { user } of scanFacts(scope, REQUESTS, ['user'])) users.add(user);
  return users.size;
}
