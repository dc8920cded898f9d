import { extent, grown } from '../warehouse/columns.ts';
import { KeyTable } from '../warehouse/keyTable.ts';

/** Some users, each with one stretch of time. */
export class Stretches {
  readonly users: KeyTable;
  /** By the user's index. */
  first = new Uint32Array(1024);
  last = new Uint32Array(1024);

  constructor(expectedUsers?: number) {
    this.users = new KeyTable(expectedUsers);
  }

  /** Widens each user's stretch to take in the time beside it. Gives the users' indexes. */
  add(user: Float64Array, time: Uint32Array): Uint32Array {
    const { users } = this;
    if (users.size + user.length > this.first.length) {
      this.first = grown(this.first, (users.size + user.length) * 2);
      this.last = grown(this.last, this.first.length);
    }
    const { first, last } = this;
    const indexes = new Uint32Array(user.length);
    for (let row = 0; row < user.length; row++) {
      const known = users.size;
      const index = (indexes[row] = users.add(user[row]));
      if (index === known || time[row] < first[index]) first[index] = time[row];
      if (time[row] > last[index]) last[index] = time[row];
    }
    return indexes;
  }

  /** Whether the user has a stretch that meets the time from `from` to `to`. */
  meets(user: number, from: number, to: number): boolean {
    const index = this.users.find(user);
    return index >= 0 && to >= this.first[index] && from <= this.last[index];
  }

  /** From the earliest start to the latest end, with this margin around. */
  span(margin = 0): [number, number] {
    const { size } = this.users;
    return [extent(this.first.subarray(0, size))[0] - margin, extent(this.last.subarray(0, size))[1] + margin];
  }
}
