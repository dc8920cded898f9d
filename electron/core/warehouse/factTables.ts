import type { DictionaryName } from './dictionary.ts';
import type { ColumnTypes } from './columns.ts';

/** A kind of fact. It is stored by column in blocks and, for SQL, by row in the table of its name. */
export interface FactTable<Types extends FactTypes = FactTypes> {
  name: string;
  /** The blocks' columns. */
  types: Types;
  /** The table's columns after ID; none if it has no table. */
  rowColumns: readonly string[];
  /** The columns that hold keys of texts. */
  dictionaries: Record<string, DictionaryName>;
}

/** `id` is the row's ID, and `source` the Source that it came from. */
const COMMON = { id: Uint32Array, source: Uint32Array, time: Uint32Array, application: Uint32Array };
export type FactTypes = typeof COMMON & ColumnTypes;

/** Flags of a request, and of a visit's first request. */
export const IDENTIFIED_BY_BITS = 3;
export const FROM_OUTSIDE = 4;
/** The registered ID is from a sign-in ticket, not the profile ticket. On a visit, this is about its own ID. */
export const SIGNED_IN = 8;

export const REQUESTS = {
  name: 'Request',
  types: {
    ...COMMON,
    user: Float64Array,
    path: Uint32Array,
    agent: Uint32Array,
    referrer: Uint32Array,
    registered: Uint32Array,
    /** -1 when the log lacks it. */
    milliseconds: Int32Array,
    flags: Uint8Array,
  },
  // Its rows are in packs.
  rowColumns: [],
  dictionaries: { path: 'Path', agent: 'Agent', referrer: 'Referrer', method: 'Method', registered: 'Term' },
} satisfies FactTable;

/** `time`, `application`, `agent` and `referrer` are the first request's, and `source` is the newest among them all. */
export const VISITS = {
  name: 'Visit',
  types: {
    ...COMMON,
    last: Uint32Array,
    user: Float64Array,
    registered: Uint32Array,
    registeredTime: Uint32Array,
    requests: Uint32Array,
    entry: Uint32Array,
    second: Uint32Array,
    secondTime: Uint32Array,
    third: Uint32Array,
    thirdTime: Uint32Array,
    exit: Uint32Array,
    agent: Uint32Array,
    referrer: Uint32Array,
    /** The comma-separated IDs of the applications that it had requests in. */
    applications: Uint32Array,
    flags: Uint8Array,
  },
  rowColumns: 'time last application user registered requests entry exit flags'.split(' '),
  dictionaries: { applications: 'ApplicationSet' },
} satisfies FactTable;

/** Every hit, by quarter hour. `agent` is set for crawlers, and `method` for that outcome. Unlogged bytes are NaN. */
export const HIT_TOTALS = {
  name: 'HitTotal',
  types: {
    ...COMMON,
    outcome: Uint8Array,
    status: Uint32Array,
    rule: Uint32Array,
    agent: Uint32Array,
    method: Uint32Array,
    hits: Uint32Array,
    sent: Float64Array,
    received: Float64Array,
  },
  rowColumns: 'time application outcome status rule hits sent received'.split(' '),
  dictionaries: { agent: 'Agent', method: 'Method' },
} satisfies FactTable;

/** Hits with a status of 400 or more, whatever their outcome, by quarter hour. */
export const FAILURES = {
  name: 'Failure',
  types: { ...COMMON, status: Uint32Array, path: Uint32Array, hits: Uint32Array },
  rowColumns: [],
  dictionaries: { path: 'Path' },
} satisfies FactTable;

/** One row for each value of a named query parameter in a request. */
export const PARAMETERS = {
  name: 'Parameter',
  types: { ...COMMON, user: Float64Array, name: Uint32Array, value: Uint32Array },
  rowColumns: 'time application user name value'.split(' '),
  dictionaries: { name: 'Term', value: 'Term' },
} satisfies FactTable;

export const FACT_TABLES: readonly FactTable[] = [REQUESTS, VISITS, HIT_TOTALS, FAILURES, PARAMETERS];
