import type { Db } from '../database.ts';
import { grown, type Column, type Columns } from '../warehouse/columns.ts';
import { textsOf, type DictionaryName } from '../warehouse/dictionary.ts';
import type { FactTypes, HIT_TOTALS, REQUESTS, VISITS } from '../warehouse/factTables.ts';
import { KeyTable } from '../warehouse/keyTable.ts';
import type { Row } from './definition.ts';

export type RequestTypes = typeof REQUESTS.types;
export type VisitTypes = typeof VISITS.types;
export type HitTypes = typeof HIT_TOTALS.types;

/** Sorts facts into a report's rows. A report and its drill-down share one, so they cannot disagree. */
export interface Grouping<Types extends FactTypes> {
  /** The columns that `groupsOf` reads. */
  columns: readonly (keyof Types & string)[];
  /** A small number for each fact; 0 leaves it out. */
  groupsOf: (block: Columns<Types>) => Uint32Array;
  labelsOf: (groups: readonly number[]) => Row[];
  /** Unlike a group's number, this is the same in the next call. */
  keyOf: (group: number) => string;
}

/** A group for each text of a column. */
export function byText<Types extends FactTypes>(
  db: Db,
  column: keyof Types & string,
  dictionary: DictionaryName,
  labelKey: string,
): Grouping<Types> {
  return {
    columns: [column],
    groupsOf: (block) => block[column] as Uint32Array,
    labelsOf: (groups) => textsOf(db, dictionary, groups).map((text) => ({ [labelKey]: text })),
    keyOf: String,
  };
}

/** Dictionary keys stay far below this. */
const PAIR_BASE = 2 ** 26;

/** Numbers pairs from 1. A pair whose first is 0 gets 0. */
export class Pairs {
  private readonly table = new KeyTable();

  groupsOf(firsts: Uint32Array, seconds: Uint32Array): Uint32Array {
    const groups = new Uint32Array(firsts.length);
    for (let row = 0; row < groups.length; row++) {
      if (firsts[row] !== 0) groups[row] = 1 + this.table.add(firsts[row] * PAIR_BASE + seconds[row]);
    }
    return groups;
  }

  partsOf(group: number): [number, number] {
    const key = this.table.keys[group - 1];
    return [Math.floor(key / PAIR_BASE), key % PAIR_BASE];
  }
}

/** Each key's entry in the table; 0 past its end. */
export function lookUp(keys: Uint32Array, table: Uint32Array): Uint32Array {
  const found = new Uint32Array(keys.length);
  for (let row = 0; row < keys.length; row++) if (keys[row] < table.length) found[row] = table[keys[row]];
  return found;
}

/** A sum for each group. */
export class Sums {
  values = new Float64Array(256);

  /** Counts the facts, unless they have weights. */
  add(groups: Uint32Array, weights?: Column): void {
    // No group is above all their bits together, which is quicker to find than the greatest.
    let bits = 0;
    for (let row = 0; row < groups.length; row++) bits |= groups[row];
    if (bits >= this.values.length) this.values = grown(this.values, 2 ** (32 - Math.clz32(bits)));
    const { values } = this;
    if (weights) for (let row = 0; row < groups.length; row++) values[groups[row]] += weights[row];
    else for (let row = 0; row < groups.length; row++) values[groups[row]]++;
    values[0] = 0;
  }

  of(group: number): number {
    return this.values[group] ?? 0;
  }

  get total(): number {
    const { values } = this;
    let total = 0;
    for (let group = 0; group < values.length; group++) total += values[group];
    return total;
  }
}
