import { REQUESTS, VISITS } from '../warehouse/factTables.ts';

import { COLUMN, type Define } from './definition.ts';
import { Sums } from './grouping.ts';
import { scanFacts, type Scope } from './scan.ts';
import { overTime } from './traffic.ts';
import { usersOverTime } from './usersOverTime.ts';
import { UNKNOWN_USER } from './userTable.ts';

/** When each of the users was first seen on the site, or in the application. */
function firstSeen(scope: Scope, { users, starts }: ReturnType<typeof usersOverTime>): Uint32Array {
  const firsts = new Uint32Array(users.size).fill(0xffffffff);
  const note = (time: Uint32Array, indexes: Uint32Array): void => {
    for (let row = 0; row < time.length; row++) {
      const index = indexes[row];
      if (index !== UNKNOWN_USER && time[row] < firsts[index]) firsts[index] = time[row];
    }
  };
  for (const [time, indexes] of starts ?? []) note(time, indexes);
  const sinceEver = { ...scope, from: 0, to: starts ? scope.from : scope.to };
  // A visit can start in another application, so only requests tell when it reached this one.
  const blocks =
    scope.applicationId === null
      ? scanFacts(sinceEver, VISITS, ['user', 'time'])
      : scanFacts(sinceEver, REQUESTS, ['user', 'time']);
  for (const { user, time } of blocks) note(time, users.find(user));
  return firsts;
}

export const newAndReturning: Define = (scope, by) =>
  overTime(scope, by, {
    columns: [
      { key: 'newUsers', label: 'New users', type: 'count' },
      { key: 'returningUsers', label: 'Returning users', type: 'count' },
      COLUMN.users,
      COLUMN.visits,
    ],
    chart: { kind: 'trend', x: by, series: ['newUsers', 'returningUsers'], stacked: true },
    notes: [
      `A user is new in the ${by} of their first imported request, and returning after it. In the total, returning users are those first seen before the period.`,
    ],
    prepare(calendar) {
      const seen = usersOverTime(scope, calendar);
      const { users, counts } = seen;
      const arrivals = new Sums();
      arrivals.add(
        calendar.groupsOf({ time: firstSeen(scope, seen).filter((time) => time >= scope.from && time < 0xffffffff) }),
      );
      return (group) => {
        const [all, newUsers] =
          group === null ? [users.size, arrivals.total] : [counts[group] ?? 0, arrivals.of(group)];
        return { newUsers, returningUsers: all - newUsers, users: all };
      };
    },
  });
