import { scanFacts, type Scope } from '../reports/scan.ts';
import { grown } from '../warehouse/columns.ts';
import { SIGNED_IN, VISITS } from '../warehouse/factTables.ts';
import { KeyTable } from '../warehouse/keyTable.ts';

/**
 * Who the visits are by. Someone who signs in is one person on all their devices, and also in the visits that the
 * same browser made under its anonymous profile ID. Registered IDs are keys of the Term dictionary.
 */
export interface People {
  /** Each person who has a registered ID, by their main one. */
  named: Map<number, { visits: number; isSignedIn: boolean }>;
  /** The main ID for each profile ID that was seen with a sign-in. */
  mainIds: Map<number, number>;
  unnamed: { users: number; visits: number };
}

export function peopleIn(scope: Scope): People {
  const users = new KeyTable();
  // By user: the visits without a sign-in, the profile ID, and the latest sign-in with its time.
  let [visits, profileId, signedInId, signedInAt] = [0, 1, 2, 3].map(() => new Uint32Array(0));
  const people: People = { named: new Map(), mainIds: new Map(), unnamed: { users: 0, visits: 0 } };
  const count = (id: number, more: number, isSignedIn: boolean): void => {
    const person = people.named.getOrInsertComputed(id, () => ({ visits: 0, isSignedIn }));
    person.visits += more;
    person.isSignedIn ||= isSignedIn;
  };

  for (const { user, time, registered, flags } of scanFacts(scope, VISITS, ['user', 'time', 'registered', 'flags'])) {
    const needed = users.size + user.length;
    if (needed > visits.length) {
      [visits, profileId, signedInId, signedInAt] = [visits, profileId, signedInId, signedInAt].map((column) =>
        grown(column, needed * 2),
      );
    }
    for (let row = 0; row < user.length; row++) {
      const index = users.add(user[row]);
      if (registered[row] === 0 || (flags[row] & SIGNED_IN) === 0) {
        visits[index]++;
        profileId[index] ||= registered[row];
        continue;
      }
      count(registered[row], 1, true);
      if (time[row] < signedInAt[index]) continue;
      signedInId[index] = registered[row];
      signedInAt[index] = time[row];
    }
  }

  for (let index = 0; index < users.size; index++) {
    const id = signedInId[index] || profileId[index];
    if (id === 0) {
      people.unnamed.users++;
      people.unnamed.visits += visits[index];
    } else {
      count(id, visits[index], false);
      if (profileId[index] !== 0 && profileId[index] !== id) people.mainIds.set(profileId[index], id);
    }
  }
  return people;
}
