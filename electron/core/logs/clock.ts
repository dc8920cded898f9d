import { COLON, COMMA, DASH, DOT, find, isDigit, OPEN_BRACKET, PLUS, readInteger, SLASH, SPACE } from './ascii.ts';

// Every reader here gives seconds, or -1 for something that is not a valid date or time.

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const QUARTER_HOUR = 900;
const HALF_DAY = DAY / 2;
const LAST_YEAR = 2099;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const DATE = /^(\d{1,4})[-/.](\d{1,2}|[a-z]{3})[-/.](\d{1,4})$/i;

export type DateOrder = 'monthFirst' | 'dayFirst' | 'unknown';

/** A date such as 03/04/2026 is read only when its order is known. */
export function parseDate(text: string, order: DateOrder): number {
  const parts = DATE.exec(text);
  if (!parts) return -1;
  const monthIsNamed = !isDigit(parts[2].charCodeAt(0));
  const first = Number(parts[1]);
  const second = monthIsNamed ? MONTHS.indexOf(parts[2].toLowerCase()) + 1 : Number(parts[2]);
  const third = Number(parts[3]);
  if (parts[1].length === 4) return startOfDay(first, second, third);
  const year = parts[3].length === 2 ? third + (third < 70 ? 2000 : 1900) : third;
  if (monthIsNamed || order === 'dayFirst') return startOfDay(year, second, first);
  return order === 'monthFirst' ? startOfDay(year, first, second) : -1;
}

export function startOfDay(year: number, month: number, day: number): number {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= 1970 && year <= LAST_YEAR ? date.getTime() / 1000 : -1;
}

/** Reads dates and times from bytes, remembering the last date because the next line nearly always has it too. */
export class Clock {
  /** Where the seconds of the last time were, or -1. */
  secondsAt = -1;
  private readonly order: DateOrder;
  private readonly timeZone: string;
  private readonly lastDateBytes = new Uint8Array(11);
  private lastDateLength = 0;
  private lastDate = -1;
  private lastQuarter = -1;
  private lastOffset = 0;
  /** Where the last time of day ended. */
  private timeEnd = 0;

  constructor(timeZone: string, order: DateOrder) {
    this.timeZone = timeZone;
    this.order = order;
  }

  date(bytes: Buffer, start: number, end: number): number {
    const { lastDateBytes } = this;
    const length = end - start;
    if (length > lastDateBytes.length) return -1;
    let same = 0;
    while (same < length && bytes[start + same] === lastDateBytes[same]) same++;
    if (same < length || length !== this.lastDateLength) {
      bytes.copy(lastDateBytes, 0, start, end);
      this.lastDateLength = length;
      this.lastDate = parseDate(bytes.toString('latin1', start, end), this.order);
    }
    return this.lastDate;
  }

  timeOfDay(bytes: Buffer, start: number, end: number): number {
    const time = this.leadingTime(bytes, start, end);
    if (this.timeEnd === end || time < 0) return time;
    const half = /^ ?([ap])m$/i.exec(bytes.toString('latin1', this.timeEnd, end))?.[1].toLowerCase();
    if (!half || time >= HALF_DAY + 3600) return -1;
    return (time % HALF_DAY) + (half === 'p' ? HALF_DAY : 0);
  }

  /** 10/Oct/2026:13:55:36 +0200, ISO 8601, or time since 1970 in any unit. Without an offset it is local time. */
  timestamp(bytes: Buffer, start: number, end: number): number {
    const dateEnd = start + (bytes[start + 2] === SLASH ? 11 : 10);
    const date = dateEnd < end ? this.date(bytes, start, dateEnd) : -1;
    // Apache's %t brings its brackets along, into JSON too.
    if (date < 0 && bytes[start] === OPEN_BRACKET && isDigit(bytes[start + 1]))
      return this.timestamp(bytes, start + 1, end - 1);
    this.secondsAt = -1;
    if (date < 0) return readEpoch(bytes, start, end);
    const time = this.leadingTime(bytes, dateEnd + 1, end);
    if (time < 0) return -1;
    const at = bytes[this.timeEnd] === SPACE && this.timeEnd < end ? this.timeEnd + 1 : this.timeEnd;
    if (at === end) return this.fromLocal(date + time);
    const sign = bytes[at];
    if (sign !== PLUS && sign !== DASH)
      return /^(z|utc|gmt)$/i.test(bytes.toString('latin1', at, end)) ? date + time : -1;
    const hours = readInteger(bytes, at + 1, at + 3);
    const minutes = end - at === 3 ? 0 : readInteger(bytes, bytes[at + 3] === COLON ? at + 4 : at + 3, end);
    if (hours < 0 || hours > 23 || minutes < 0 || minutes > 59) return -1;
    return date + time + (sign === PLUS ? -60 : 60) * (hours * 60 + minutes);
  }

  /** In the hour that daylight saving repeats, this gives the earlier time. */
  fromLocal(wallClock: number): number {
    const quarter = wallClock - (wallClock % QUARTER_HOUR);
    if (quarter !== this.lastQuarter) {
      const local = Temporal.Instant.fromEpochMilliseconds(quarter * 1000).toZonedDateTimeISO('UTC');
      this.lastOffset = local.toPlainDateTime().toZonedDateTime(this.timeZone).epochMilliseconds / 1000 - quarter;
      this.lastQuarter = quarter;
    }
    return wallClock + this.lastOffset;
  }

  /** H:MM or HH:MM, with optional seconds and a fraction, which is dropped. */
  private leadingTime(bytes: Buffer, start: number, end: number): number {
    const colon = bytes[start + 2] === COLON ? start + 2 : start + 1;
    if (bytes[colon] !== COLON || colon + 3 > end) return -1;
    const hours = readInteger(bytes, start, colon);
    const minutes = readInteger(bytes, colon + 1, colon + 3);
    let seconds = 0;
    let at = colon + 3;
    this.secondsAt = at + 3 <= end && bytes[at] === COLON ? at + 1 : -1;
    if (this.secondsAt >= 0) {
      seconds = readInteger(bytes, at + 1, at + 3);
      at += 3;
      if (at < end && (bytes[at] === DOT || bytes[at] === COMMA)) {
        do at++;
        while (at < end && isDigit(bytes[at]));
      }
    }
    this.timeEnd = at;
    if ((hours | minutes | seconds) < 0 || hours > 23 || minutes > 59 || seconds > 60) return -1;
    return hours * 3600 + minutes * 60 + seconds;
  }
}

function readEpoch(bytes: Buffer, start: number, end: number): number {
  const digits = find(bytes, DOT, start, end) - start;
  if (![10, 13, 16, 19].includes(digits) || readInteger(bytes, start, start + digits) < 0) return -1;
  const seconds = readInteger(bytes, start, start + 10);
  return seconds < Date.UTC(LAST_YEAR + 1, 0) / 1000 ? seconds : -1;
}
