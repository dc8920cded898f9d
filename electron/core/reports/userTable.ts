import { scattered } from '../logs/words.ts';
import { listBlocks } from '../warehouse/blocks.ts';
import { VISITS } from '../warehouse/factTables.ts';
import type { Scope } from './scan.ts';

/** A slot holds the two halves of a user's key, then their index plus one. */
const WIDTH = 3;
const USERS_PER_VISIT = 0.6;
export const UNKNOWN_USER = 0xffffffff;

function homeOf(shift: number, low: number, high: number): number {
  return (scattered(low ^ high) >>> shift) * WIDTH;
}

function slotOf(slots: Int32Array, shift: number, low: number, high: number): number {
  let slot = homeOf(shift, low, high);
  while (slots[slot + 2] !== 0 && (slots[slot] !== low || slots[slot + 1] !== high)) {
    slot = slot + WIDTH === slots.length ? 0 : slot + WIDTH;
  }
  return slot;
}

/** Rows are looked up in batches, and a batch's slots are first read in a loop whose trips to memory can overlap. */
const BATCH = 512;
const warmed = new Int32Array(1);

function warm(slots: Int32Array, shift: number, halves: Int32Array, start: number, groups?: Uint32Array): void {
  const end = Math.min(start + BATCH, halves.length >> 1);
  let sum = 0;
  for (let row = start; row < end; row++) {
    const slot = homeOf(shift, halves[row * 2], halves[row * 2 + 1]);
    sum ^= slots[groups === undefined ? slot + 2 : (slot + 2) & -Number(groups[row] !== 0)];
  }
  warmed[0] = sum;
}

function halvesOf(user: Float64Array): Int32Array {
  return new Int32Array(user.buffer, user.byteOffset, user.length * 2);
}

/**
 * Numbers users from 0, a column at a time. This is most of a report's work, and comparing the bits in place, with one
 * trip to memory a user, is quicker than a KeyTable.
 */
export class UserTable {
  size = 0;
  private shift = 22;
  private slots = new Int32Array(WIDTH << (32 - this.shift));

  /** Starts with room for the users that the scope's visits suggest, since growing costs as much as filling. */
  constructor({ db, siteId, from, to }: Scope) {
    const visits = listBlocks(db, VISITS, siteId, from, to - 1).reduce((sum, { rowCount }) => sum + rowCount, 0);
    this.makeRoom(visits * USERS_PER_VISIT);
  }

  /** Each user's index, taking in new ones. Given groups, it skips the rows of group 0. */
  add(user: Float64Array, groups?: Uint32Array): Uint32Array {
    this.makeRoom(this.size + user.length);
    const { slots, shift } = this;
    const halves = halvesOf(user);
    const indexes = new Uint32Array(user.length);
    for (let row = 0; row < indexes.length; row++) {
      if (row % BATCH === 0) warm(slots, shift, halves, row, groups);
      if (groups !== undefined && groups[row] === 0) continue;
      const slot = slotOf(slots, shift, halves[row * 2], halves[row * 2 + 1]);
      if (slots[slot + 2] === 0) {
        slots[slot] = halves[row * 2];
        slots[slot + 1] = halves[row * 2 + 1];
        slots[slot + 2] = ++this.size;
      }
      indexes[row] = slots[slot + 2] - 1;
    }
    return indexes;
  }

  /** As `add`, but a new user gets UNKNOWN_USER. */
  find(user: Float64Array, groups?: Uint32Array): Uint32Array {
    const { slots, shift } = this;
    const halves = halvesOf(user);
    const indexes = new Uint32Array(user.length);
    for (let row = 0; row < indexes.length; row++) {
      if (row % BATCH === 0) warm(slots, shift, halves, row, groups);
      if (groups !== undefined && groups[row] === 0) continue;
      indexes[row] = slots[slotOf(slots, shift, halves[row * 2], halves[row * 2 + 1]) + 2] - 1;
    }
    return indexes;
  }

  private makeRoom(count: number): void {
    const shift = Math.clz32(count * 1.5);
    if (shift >= this.shift) return;
    const old = this.slots;
    const slots = new Int32Array(WIDTH << (32 - shift));
    for (let from = 0; from < old.length; from += WIDTH) {
      if (old[from + 2] === 0) continue;
      const slot = slotOf(slots, shift, old[from], old[from + 1]);
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
      slots[slot + 2] = old[from + 2];
    }
    this.slots = slots;
    this.shift = shift;
  }
}
