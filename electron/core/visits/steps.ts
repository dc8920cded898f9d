import type { Columns } from '../warehouse/columns.ts';
import { RowBuilder } from '../warehouse/rowBuilder.ts';
import { FROM_OUTSIDE, REQUESTS, type VISITS } from '../warehouse/factTables.ts';

export type Requests = Columns<typeof REQUESTS.types>;
export type Visits = Columns<typeof VISITS.types>;

const { source, time, application, user, path, agent, referrer, registered, flags } = REQUESTS.types;
const SUMMARY_TYPES = {
  /** The requests that it stands for, less one. */
  others: Uint32Array,
  /** The visit is known to go on until then. */
  until: Uint32Array,
  /** A key of ApplicationSet. */
  applications: Uint32Array,
};

/**
 * What visits are made from. A step is a request, or one of the few that sum up a stored visit: its first three, its
 * last, and the last to name a registered user. A visit of any length so joins new requests at a fixed cost.
 */
export const STEP_TYPES = {
  source,
  time,
  application,
  user,
  path,
  agent,
  referrer,
  registered,
  flags,
  ...SUMMARY_TYPES,
};
export type Steps = Columns<typeof STEP_TYPES>;

export function stepsOfVisits(visits: Visits): Steps {
  const steps = new RowBuilder(STEP_TYPES);
  for (let visit = 0; visit < visits.time.length; visit++) {
    const add = (at: number, page: number): number => {
      const row = steps.add();
      steps.columns.user[row] = visits.user[visit];
      steps.columns.application[row] = visits.application[visit];
      steps.columns.time[row] = at;
      steps.columns.path[row] = page;
      return row;
    };
    const requests = visits.requests[visit];
    const first = add(visits.time[visit], visits.entry[visit]);
    for (const name of ['source', 'agent', 'referrer', 'flags', 'applications'] as const) {
      steps.columns[name][first] = visits[name][visit];
    }
    steps.columns.others[first] = Math.max(requests - 4, 0);
    steps.columns.until[first] = visits.last[visit];
    if (requests > 1) add(visits.secondTime[visit], visits.second[visit]);
    if (requests > 2) add(visits.thirdTime[visit], visits.third[visit]);
    if (requests > 3) add(visits.last[visit], visits.exit[visit]);
    if (visits.registered[visit] !== 0) {
      // It has no path, and so is not counted as a request.
      const named = add(visits.registeredTime[visit], 0);
      steps.columns.flags[named] = visits.flags[visit] & ~FROM_OUTSIDE;
      steps.columns.registered[named] = visits.registered[visit];
    }
  }
  return steps.lend();
}
