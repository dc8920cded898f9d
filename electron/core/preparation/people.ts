import { scanFacts, type Scope } from '../reports/scan.ts';
import { UserTable } from '../reports/userTable.ts';
import { grown } from '../warehouse/columns.ts';
import { SIGNED_IN, VISITS } from '../warehouse/factTables.ts';

/**
 * Who the visits are by. Someone who signs in is one person on all their devices, and also in the visits that the
 * same browser made under its anonymous profile ID. Registered IDs are keys of the Term dictionary.
 */
export interface People {
  /** By main registered ID: the person's visits, and 1 if they signed in. Those with no ID are together under 0. */
  visitsById: Uint32Array;
  isSignedIn: Uint8Array;
  /** The main ID for each profile ID that was seen with a sign-in. */
  mainIds: Map<number, number>;
  unnamedUsers: number;
  /** The main ID of the person that each visit in scope is by. */
  idsOf: (visits: VisitOwners) => Uint32Array;
}

export const OWNER_COLUMNS = ['user', 'registered', 'flags'] as const;
export type VisitOwners = { user: Float64Array; registered: Uint32Array; flags: Uint8Array };

export function peopleIn(scope: Scope): People {
  const users = new UserTable(scope);
  const lastId = Number(scope.db.prepare('SELECT max(ID) FROM Term').pluck().get());
  const visitsById = new Uint32Array(lastId + 1);
  const isSignedIn = new Uint8Array(lastId + 1);
  // By user: the visits without a sign-in, the profile ID, and the latest sign-in with its time.
  let [visits, profileId, signedInId, signedInAt] = [0, 1, 2, 3].map(() => new Uint32Array(0));

  for (const { user, time, registered, flags } of scanFacts(scope, VISITS, [...OWNER_COLUMNS, 'time'])) {
    const indexes = users.add(user);
    if (users.size > visits.length) {
      [visits, profileId, signedInId, signedInAt] = [visits, profileId, signedInId, signedInAt].map((column) =>
        grown(column, users.size * 2),
      );
    }
    for (let row = 0; row < user.length; row++) {
      const index = indexes[row];
      if (registered[row] === 0 || (flags[row] & SIGNED_IN) === 0) {
        visits[index]++;
        profileId[index] ||= registered[row];
        continue;
      }
      visitsById[registered[row]]++;
      isSignedIn[registered[row]] = 1;
      if (time[row] < signedInAt[index]) continue;
      signedInId[index] = registered[row];
      signedInAt[index] = time[row];
    }
  }

  const idOfUser = (index: number): number => signedInId[index] || profileId[index];
  const mainIds = new Map<number, number>();
  let unnamedUsers = 0;
  for (let index = 0; index < users.size; index++) {
    const id = idOfUser(index);
    visitsById[id] += visits[index];
    if (id === 0) unnamedUsers++;
    else if (profileId[index] !== 0 && profileId[index] !== id) mainIds.set(profileId[index], id);
  }
  const idsOf = ({ user, registered, flags }: VisitOwners): Uint32Array =>
    users.find(user).map((index, row) => (flags[row] & SIGNED_IN && registered[row]) || idOfUser(index));
  return { visitsById, isSignedIn, mainIds, unnamedUsers, idsOf };
}
