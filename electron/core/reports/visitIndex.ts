import { inVisitOrder } from '../visits/visitOrder.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import { joinRows, pickRows } from '../warehouse/columns.ts';
import { VISITS } from '../warehouse/factTables.ts';

import { countUsers } from './distinct.ts';
import type { Scope } from './scan.ts';
import { UNKNOWN_USER, UserTable } from './userTable.ts';

const { id, user, time, last, flags } = VISITS.types;
const TYPES = { id, user, time, last, flags };

/** Finds the visit of a request. It holds the visits that reach into the period, wherever they start. */
export class VisitIndex {
  readonly users: UserTable;
  /** The visit numbers and their starts, by user and then by time. */
  readonly ids: Uint32Array;
  private readonly times: Uint32Array;
  /** Where each user's visits begin. */
  private readonly starts: Uint32Array;
  private readonly scope: Scope;
  private hasVisitThroughout = false;

  constructor(scope: Scope) {
    const { db, siteId, from, to } = scope;
    this.scope = scope;
    this.users = new UserTable(scope);
    const parts = listBlocks(db, VISITS, siteId, from, to - 1).map((block) => {
      const visits = readBlock(db, VISITS, block, ['id', 'user', 'time', 'last', 'flags']);
      if (block.firstTime >= from && block.lastTime < to) return visits;
      const rows: number[] = [];
      for (let row = 0; row < block.rowCount; row++) {
        if (visits.last[row] >= from && visits.time[row] < to) rows.push(row);
        if (visits.time[row] < from && visits.last[row] >= to) this.hasVisitThroughout = true;
      }
      return pickRows(TYPES, visits, rows);
    });
    const visits = joinRows(TYPES, parts);
    const indexes = this.users.add(visits.user);
    const order = inVisitOrder(visits, indexes, this.users.size);
    ({ id: this.ids, time: this.times } = pickRows<Pick<typeof TYPES, 'id' | 'time'>>({ id, time }, visits, order));
    this.starts = new Uint32Array(this.users.size + 1);
    for (let at = 0; at < order.length; at++) this.starts[indexes[order[at]] + 1] = at + 1;
  }

  /** The indexes of each request's user and visit, but for group 0. A request with no visit yet is put in that group. */
  locate(
    requests: { user: Float64Array; time: Uint32Array },
    groups: Uint32Array,
  ): { users: Uint32Array; visits: Uint32Array } {
    const { starts, times } = this;
    const users = this.users.find(requests.user, groups);
    const visits = new Uint32Array(groups.length);
    for (let row = 0; row < groups.length; row++) {
      if (groups[row] === 0) continue;
      const index = users[row];
      if (index === UNKNOWN_USER) {
        groups[row] = 0;
        continue;
      }
      let low = starts[index];
      for (let high = starts[index + 1]; high - low > 1;) {
        const middle = (low + high) >> 1;
        if (times[middle] <= requests.time[row]) low = middle;
        else high = middle;
      }

      visits[row] = low;
    }
    return { users, visits };
  }

  /** The users with a request in scope. A visit that starts or ends in the period proves one, which saves a scan. */
  countUsers(): number {
    return this.scope.applicationId === null && !this.hasVisitThroughout ? this.users.size : countUsers(this.scope);
  }
}
