import { DASH, DOT, find, QUESTION_MARK, readInteger, SLASH, SPACE } from './ascii.ts';
import type { Clock } from './clock.ts';
import { FIELD, TEXT_FIELDS, type Hit, type TextField } from './hit.ts';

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
  | 'duration' // milliseconds, or seconds when it has a decimal point
  | 'seconds'
  | 'microseconds'
  | 'nanoseconds';

const MILLISECONDS_PER_UNIT = { duration: 1, seconds: 1000, microseconds: 1e-3, nanoseconds: 1e-6 };
const MAX_MILLISECONDS = 2 ** 31 - 1;
const HTTP = 0x50545448;
const NOT_A_NUMBER = -2;

export const BAD_TIME = 'No valid date and time';

/**
 * Turns a line's columns into a hit. Formats differ only in how they find the columns, so all of them end here.
 * Column n lies between the positions bounds[n * stride] and bounds[n * stride + 1], both excluded.
 */
export class ColumnReader {
  /** Turns the date and time columns into UTC. The date is -1 when the log has no such column. */
  toUtc = (date: number, time: number): number => date + time;
  private readonly clock: Clock;
  /** Pairs of a FIELD and its column. */
  private readonly texts: Int32Array;
  private readonly hasMethodColumn: boolean;
  private readonly hasQueryColumn: boolean;
  private readonly request: number;
  private readonly target: number;
  private readonly timestamp: number;
  private readonly date: number;
  private readonly time: number;
  private readonly firstTimeColumn: number;
  private readonly lastTimeColumn: number;
  private readonly lastTimeWords = new Int32Array(8);
  private lastTimeLength = 0;
  private readonly lastTime = Float64Array.of(-1);
  private readonly status: number;
  private readonly sent: number;
  private readonly received: number;
  private readonly taken: number;
  private readonly takenUnit: keyof typeof MILLISECONDS_PER_UNIT;

  constructor(roles: readonly (Role | null)[], clock: Clock) {
    this.clock = clock;
    const texts = TEXT_FIELDS.filter((field) => roles.includes(field));
    this.texts = Int32Array.from(texts.flatMap((field) => [FIELD[field], roles.indexOf(field)]));
    this.hasMethodColumn = roles.includes('method');
    this.hasQueryColumn = roles.includes('query');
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
    this.taken = roles.findIndex((role) => role !== null && role in MILLISECONDS_PER_UNIT);
    this.takenUnit = (roles[this.taken] ?? 'duration') as keyof typeof MILLISECONDS_PER_UNIT;
  }

  /** Returns why the line is malformed, or null. */
  read(hit: Hit, bounds: Int32Array, stride: number): string | null {
    const { bytes, starts, ends } = hit;
    const timeStart = bounds[this.firstTimeColumn * stride] + 1;
    if (!this.isLastTime(hit.view, timeStart, bounds[this.lastTimeColumn * stride + 1] - timeStart)) {
      this.lastTime[0] = this.readTime(bytes, bounds, stride);
    }
    if (this.lastTime[0] < 0) return BAD_TIME;
    hit.time = this.lastTime[0];

    const status = readNumber(bytes, bounds, this.status * stride);
    if (status === NOT_A_NUMBER || status > 999) return 'The status is not a status code';
    hit.status = status < 0 ? 0 : status;
    hit.sent = readNumber(bytes, bounds, this.sent * stride);
    hit.received = readNumber(bytes, bounds, this.received * stride);
    if (hit.sent === NOT_A_NUMBER || hit.received === NOT_A_NUMBER) return 'A byte count is not a number';
    hit.milliseconds = this.taken < 0 ? -1 : this.readMilliseconds(bytes, bounds, this.taken * stride);

    const { texts } = this;
    for (let index = 0; index < texts.length; index += 2) {
      const at = texts[index + 1] * stride;
      starts[texts[index]] = bounds[at] + 1;
      ends[texts[index]] = bounds[at + 1];
    }
    hit.isEmptyRequest = false;
    if (this.target >= 0 || this.request >= 0) this.readTarget(hit, bounds, stride);
    return null;
  }

  /** Whether the time is spelled as the last line's was, which in a busy log it mostly is. Remembers it if not. */
  private isLastTime(view: DataView, start: number, length: number): boolean {
    const { lastTimeWords } = this;
    const fits = length >= 4 && length <= lastTimeWords.length * 4;
    let differences = fits && length === this.lastTimeLength ? 0 : 1;
    this.lastTimeLength = length;
    for (let word = 0; fits && word * 4 < length; word++) {
      const value = view.getInt32(start + Math.min(word * 4, length - 4), true);
      differences |= lastTimeWords[word] ^ value;
      lastTimeWords[word] = value;
    }
    return differences === 0;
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

  private readMilliseconds(bytes: Buffer, bounds: Int32Array, at: number): number {
    const start = bounds[at] + 1;
    const end = bounds[at + 1];
    let value = readInteger(bytes, start, end);
    let unit = this.takenUnit;
    if (value < 0) {
      const dot = find(bytes, DOT, start, end);
      const fraction = readInteger(bytes, dot + 1, end);
      if (fraction < 0) return -1;
      let scale = 1;
      for (let digit = dot + 1; digit < end; digit++) scale *= 10;
      value = readInteger(bytes, start, dot) + fraction / scale;
      if (unit === 'duration') unit = 'seconds';
    }
    const milliseconds = unit === 'duration' ? value : Math.round(value * MILLISECONDS_PER_UNIT[unit]);
    return milliseconds >= 0 ? Math.min(milliseconds, MAX_MILLISECONDS) : -1;
  }

  /** Splits the target, or without one the request line, into its parts. */
  private readTarget(hit: Hit, bounds: Int32Array, stride: number): void {
    const { bytes } = hit;
    const prefersTarget = this.target >= 0 && (this.hasMethodColumn || this.request < 0);
    const hasTarget = prefersTarget && bounds[this.target * stride] + 1 < bounds[this.target * stride + 1];
    const at = (hasTarget || this.request < 0 ? this.target : this.request) * stride;
    let start = bounds[at] + 1;
    let end = bounds[at + 1];
    if (!hasTarget) {
      if (this.request < 0) return;
      if (start === end || bytes[start] !== SLASH) {
        const space = find(bytes, SPACE, start, end);
        hit.isEmptyRequest = space === end;
        hit.set(FIELD.method, start, hit.isEmptyRequest ? start : space);
        start = Math.min(space + 1, end);
      } else if (!this.hasMethodColumn) hit.set(FIELD.method, start, start);
      let last = end - 1;
      while (last > start && bytes[last] !== SPACE) last--;
      if (last > start && hit.view.getInt32(last + 1, true) === HTTP) end = last;
    }
    const question = find(bytes, QUESTION_MARK, start, end);
    hit.set(FIELD.path, start, question);
    if (question < end) hit.set(FIELD.query, question + 1, end);
    else if (!this.hasQueryColumn) hit.set(FIELD.query, end, end);
  }
}

/** -1 for a column that is missing or empty, and 0 for a dash. */
function readNumber(bytes: Buffer, bounds: Int32Array, at: number): number {
  if (at < 0) return -1;
  const start = bounds[at] + 1;
  const end = bounds[at + 1];
  const value = readInteger(bytes, start, end);
  if (value >= 0) return value <= Number.MAX_SAFE_INTEGER ? value : NOT_A_NUMBER;
  if (start >= end) return -1;
  return end - start === 1 && bytes[start] === DASH ? 0 : NOT_A_NUMBER;
}

/** Sets column n of bounds whose stride is 2. */
export function setColumn(bounds: Int32Array, column: number, start: number, end: number): void {
  bounds[column * 2] = start - 1;
  bounds[column * 2 + 1] = end;
}

/** Gives each role to the column with the best of its names. */
export function rolesByName(columns: string[], names: Partial<Record<Role, string[]>>): (Role | null)[] {
  const roles: (Role | null)[] = columns.map(() => null);
  for (const [role, candidates] of Object.entries(names)) {
    const column = candidates.map((name) => columns.indexOf(name)).find((index) => index >= 0);
    if (column !== undefined) roles[column] ??= role as Role;
  }
  return roles;
}
