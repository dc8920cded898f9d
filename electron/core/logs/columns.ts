import { DASH, QUESTION_MARK, readInteger, SLASH, SPACE } from './ascii.ts';
import type { Clock } from './clock.ts';
import { MILLISECONDS_PER_UNIT, type DurationUnit } from './duration.ts';
import { TEXT_FIELDS, type Hit, type TextField } from './hit.ts';
import { MinuteMemo } from './minuteMemo.ts';
import { findByWords, readDigits } from './words.ts';

/** What a column of a log holds. */
export type Role =
  | TextField
  | 'request' // GET /path?query HTTP/1.1
  | 'target' // /path?query
  | 'timestamp'
  | 'date'
  | 'time'
  | 'status'
  | 'sent'
  | 'received'
  | DurationUnit;

const HTTP = 0x50545448;
const NOT_A_NUMBER = -2;

/** After a line's own columns come these: one that is always empty, and the parts of its request. */
const ADDED = { none: 0, method: 1, path: 2, query: 3 };

export const BAD_TIME = 'No valid date and time';

/**
 * Turns a line's columns into a hit. Formats differ only in how they find the columns, so all of them end here.
 * Column n lies between the positions bounds[n * stride] and bounds[n * stride + 1], both excluded.
 */
export class ColumnReader {
  /** Turns the date and time columns into UTC. The date is -1 when the log has no such column. */
  toUtc = (date: number, time: number): number => date + time;
  private readonly clock: Clock;
  /** Hit.places, for a stride of 1 and of 2. */
  private readonly narrowPlaces = new Int32Array(TEXT_FIELDS.length + 1);
  private readonly widePlaces = new Int32Array(TEXT_FIELDS.length + 1);
  private readonly firstAdded: number;
  private readonly method: number;
  private readonly path: number;
  private readonly query: number;
  private readonly request: number;
  private readonly target: number;
  private readonly timestamp: number;
  private readonly date: number;
  private readonly time: number;
  private readonly firstTimeColumn: number;
  private readonly lastTimeColumn: number;
  private readonly memo = new MinuteMemo();
  private readonly status: number;
  private readonly sent: number;
  private readonly received: number;
  private readonly durationUnit: DurationUnit;

  constructor(roles: readonly (Role | null)[], clock: Clock) {
    this.clock = clock;
    this.firstAdded = roles.length + 1;
    this.method = roles.indexOf('method');
    this.path = roles.indexOf('path');
    this.query = roles.indexOf('query');
    this.request = roles.indexOf('request');
    this.target = roles.indexOf('target');
    this.timestamp = roles.indexOf('timestamp');
    this.date = roles.indexOf('date');
    this.time = roles.indexOf('time');
    const timeColumns = [this.timestamp, this.date, this.time].filter((column) => column >= 0);
    this.lastTimeColumn = Math.max(0, ...timeColumns);
    this.firstTimeColumn = Math.min(this.lastTimeColumn, ...timeColumns);
    this.status = roles.indexOf('status');
    this.sent = roles.indexOf('sent');
    this.received = roles.indexOf('received');
    const duration = roles.find((role) => role !== null && role in MILLISECONDS_PER_UNIT) ?? 'duration';
    this.durationUnit = duration as DurationUnit;

    const isSplit = this.request >= 0 || this.target >= 0;
    const placed = [...TEXT_FIELDS, duration];
    for (let field = 0; field < placed.length; field++) {
      const added = isSplit ? (ADDED as Partial<Record<Role, number>>)[placed[field]] : undefined;
      const column = added === undefined ? roles.indexOf(placed[field]) : -1;
      this.widePlaces[field] = (column >= 0 ? column : this.firstAdded + (added ?? ADDED.none)) * 2;
      this.narrowPlaces[field] = column >= 0 ? column : this.widePlaces[field];
    }
  }

  /** Returns why the line is malformed, or null. */
  read(hit: Hit, bounds: Int32Array, stride: number): string | null {
    const { view } = hit;
    setColumn(bounds, this.firstAdded + ADDED.none, 0, 0);
    const timeStart = bounds[this.firstTimeColumn * stride] + 1;
    const timeEnd = bounds[this.lastTimeColumn * stride + 1];
    const seconds = this.memo.secondsOf(view, timeStart, timeEnd);
    if (seconds >= 0) hit.time = this.memo.minute + seconds;
    else {
      hit.time = this.readTime(hit.bytes, bounds, stride);
      this.memo.remember(view, timeStart, timeEnd, this.clock.secondsAt, hit.time);
      if (hit.time < 0) return BAD_TIME;
    }

    const status = readNumber(hit, bounds, this.status * stride);
    if (status === NOT_A_NUMBER || status > 999) return 'The status is not a status code';
    hit.status = status < 0 ? 0 : status;
    hit.sent = readNumber(hit, bounds, this.sent * stride);
    hit.received = readNumber(hit, bounds, this.received * stride);
    if (hit.sent === NOT_A_NUMBER || hit.received === NOT_A_NUMBER) return 'A byte count is not a number';

    hit.useBounds(bounds, 0, stride === 1 ? this.narrowPlaces : this.widePlaces, this.durationUnit);
    hit.isEmptyRequest = false;
    if (this.target >= 0 || this.request >= 0) this.readTarget(hit, bounds, stride);
    return null;
  }

  private readTime(bytes: Buffer, bounds: Int32Array, stride: number): number {
    const { clock } = this;
    if (this.timestamp >= 0) {
      return clock.timestamp(bytes, bounds[this.timestamp * stride] + 1, bounds[this.timestamp * stride + 1]);
    }
    if (this.time < 0) return -1;
    const time = clock.timeOfDay(bytes, bounds[this.time * stride] + 1, bounds[this.time * stride + 1]);
    if (time < 0) return -1;
    if (this.date < 0) return this.toUtc(-1, time);
    const date = clock.date(bytes, bounds[this.date * stride] + 1, bounds[this.date * stride + 1]);
    return date < 0 ? -1 : this.toUtc(date, time);
  }

  /** Splits the target, or without one the request line, into its parts. */
  private readTarget(hit: Hit, bounds: Int32Array, stride: number): void {
    const { bytes, view } = hit;
    const { firstAdded } = this;
    const prefersTarget = this.target >= 0 && (this.method >= 0 || this.request < 0);
    const hasTarget = prefersTarget && bounds[this.target * stride] + 1 < bounds[this.target * stride + 1];
    const isSplit = hasTarget || this.request >= 0;
    const at = (hasTarget || this.request < 0 ? this.target : this.request) * stride;
    let start = bounds[at] + 1;
    let end = bounds[at + 1];
    const isRequestLine = isSplit && !hasTarget;
    if (isRequestLine && (start === end || bytes[start] !== SLASH)) {
      const space = findByWords(view, SPACE, start, end);
      hit.isEmptyRequest = space === end;
      setColumn(bounds, firstAdded + ADDED.method, start, hit.isEmptyRequest ? start : space);
      start = Math.min(space + 1, end);
    } else copyColumn(bounds, this.method * stride, firstAdded + ADDED.method);
    if (isRequestLine) end = withoutProtocol(hit, start, end);

    const question = findByWords(view, QUESTION_MARK, start, end);
    if (isSplit) setColumn(bounds, firstAdded + ADDED.path, start, question);
    else copyColumn(bounds, this.path * stride, firstAdded + ADDED.path);
    if (question < end) setColumn(bounds, firstAdded + ADDED.query, question + 1, end);
    else copyColumn(bounds, this.query * stride, firstAdded + ADDED.query);
  }
}

/** Where a request line ends without its " HTTP/1.1". */
const withoutProtocol = ({ bytes, view }: Hit, start: number, end: number): number => {
  let last = end - ' HTTP/1.1'.length;
  if (last > start && bytes[last] === SPACE && view.getInt32(last + 1, true) === HTTP && bytes[last + 5] === SLASH)
    return last;
  for (last = end - 1; last > start && bytes[last] !== SPACE;) last--;
  return last > start && view.getInt32(last + 1, true) === HTTP ? last : end;
};

/** From the column whose first bound is at `from`, or from an empty one if that is negative. */
const copyColumn = (bounds: Int32Array, from: number, to: number): void =>
  from < 0 ? setColumn(bounds, to, 0, 0) : setColumn(bounds, to, bounds[from] + 1, bounds[from + 1]);

/** -1 for a column that is missing or empty, and 0 for a dash. */
const readNumber = (hit: Hit, bounds: Int32Array, at: number): number => {
  if (at < 0) return -1;
  const end = bounds[at + 1];
  const length = end - bounds[at] - 1;
  const value = length > 0 && length <= 8 && end >= 8 ? readDigits(hit.view, length, end) : -1;
  return value >= 0 ? value : readOtherNumber(hit.bytes, end - length, end);
};

function readOtherNumber(bytes: Buffer, start: number, end: number): number {
  const value = readInteger(bytes, start, end);
  if (value >= 0) return value <= Number.MAX_SAFE_INTEGER ? value : NOT_A_NUMBER;
  if (start >= end) return -1;
  return end - start === 1 && bytes[start] === DASH ? 0 : NOT_A_NUMBER;
}

/** Bounds whose stride is 2, with room for the columns that a reader adds. */
export function newBounds(columns: number): Int32Array {
  return new Int32Array((columns + 1 + Object.keys(ADDED).length) * 2);
}

/** Sets column n of bounds whose stride is 2. */
export const setColumn = (bounds: Int32Array, column: number, start: number, end: number): void => {
  bounds[column * 2] = start - 1;
  bounds[column * 2 + 1] = end;
};

/** Gives each role to the column with the best of its names. */
export function rolesByName(columns: string[], names: Partial<Record<Role, string[]>>): (Role | null)[] {
  const roles: (Role | null)[] = columns.map(() => null);
  for (const [role, candidates] of Object.entries(names)) {
    const column = candidates.map((name) => columns.indexOf(name)).find((index) => index >= 0);
    if (column !== undefined) roles[column] ??= role as Role;
  }
  return roles;
}
