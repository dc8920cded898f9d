import type { DateOrder } from '../../../shared/commerce.ts';
import { Clock, DAY, QUARTER_HOUR, startOfDay } from '../logs/clock.ts';
import { meaningOf } from './dateWords.ts';
import { remembered } from './remembered.ts';

export interface Day {
  /** Its midnight on a UTC clock, under each order in which it is a date. */
  readings: Partial<Record<DateOrder, number>>;
  /** For three numbers of which the first and the last could both be the year. */
  ends?: [number, number];
}

export interface Moment {
  day: Day;
  seconds: number;
  /** Seconds ahead of UTC; null for local time. */
  offset: number | null;
}

const HALF = String.raw`[ap]\.?\s?m\.?|午前|午後|上午|下午|오전|오후`;
const ZONE = String.raw`(z|utc|gmt)?\s?(?:([+-])(\d\d?):?(\d\d)?)?`;
const TIME = new RegExp(
  String.raw`^(.{6,}?)(?:T|,?\s)\s*(${HALF})?\s?(\d\d?)([:.])(\d\d)(?:\4(\d\d)(?:[.,]\d+)?)?\s*(${HALF}|uhr)?\s*${ZONE}$`,
  'i',
);
/** The day that Excel numbers as 1 January 1970. */
const EXCEL_1970 = 25_569;

function midnight(year: string, month: string | number, day: string): number | undefined {
  if (year.length !== 2 && year.length !== 4) return undefined;
  const century = year.length === 4 ? 0 : Number(year) < 70 ? 2000 : 1900;
  const start = startOfDay(century + Number(year), Number(month), Number(day));
  return start < 0 ? undefined : start;
}

function certainDay(start: number | undefined): Day | null {
  return start === undefined ? null : { readings: { dmy: start, mdy: start, ymd: start } };
}

function readDay(text: string): Day | null {
  if (/[^\p{L}\p{M}\d\s.,/'-]/u.test(text)) return null;
  const numbers = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const meanings = (text.match(/[\p{L}\p{M}]+/gu) ?? []).map(meaningOf);
  if (meanings.includes(undefined)) return null;
  // The last, because "mar." is also Tuesday.
  const month = meanings.findLast(Boolean);
  const [first, second, third] = numbers;
  if (month && numbers.length === 2) {
    return certainDay(first.length === 4 ? midnight(first, month, second) : midnight(second, month, first));
  }
  if (month || numbers.length !== 3) return null;
  if (first.length === 4) return certainDay(midnight(first, second, third));
  const ymd = third.length === 2 ? midnight(first, second, third) : undefined;
  const readings = { dmy: midnight(third, second, first), mdy: midnight(third, first, second), ymd };
  if ((readings.dmy ?? readings.mdy ?? ymd) === undefined) return null;
  return { readings, ends: third.length === 2 ? [Number(first), Number(third)] : undefined };
}

function momentAt(time: number, offset: number | null): Moment {
  return { day: certainDay(time - (time % DAY)) as Day, seconds: time % DAY, offset };
}

/** Reads the dates of one file. */
export class DateReader {
  private readonly dayOf = remembered(readDay);
  private readonly shiftAt: (quarter: number) => number;

  constructor(timeZone: string) {
    const clock = new Clock(timeZone, 'unknown');
    this.shiftAt = remembered((quarter) => clock.fromLocal(quarter) - quarter);
  }

  read(cell: string): Moment | null {
    if (cell.length > 80) return null;
    const text = cell.normalize('NFKC');
    const parts = TIME.exec(text);
    if (!parts) return this.readWithoutTime(text);
    const [, date, halfBefore, hour, , minute, second = 0, halfAfter, utc, sign, zoneHour, zoneMinute = 0] = parts;
    const half = halfBefore ?? (halfAfter?.toLowerCase() === 'uhr' ? undefined : halfAfter);
    const day = this.dayOf(date);
    if (!day || Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || Number(second) > 60) return null;
    if (Number(zoneHour) > 14 || Number(zoneMinute) > 59) return null;
    const hours = half ? (Number(hour) % 12) + (/p|後|下|후/i.test(half) ? 12 : 0) : Number(hour);
    const ahead = sign ? Number(`${sign}60`) * (Number(zoneHour) * 60 + Number(zoneMinute)) : null;
    return { day, seconds: hours * 3600 + Number(minute) * 60 + Number(second), offset: ahead ?? (utc ? 0 : null) };
  }

  /** Seconds since 1970, UTC. */
  timeOf({ seconds, offset }: Moment, dayStart: number): number {
    const wallClock = dayStart + seconds;
    return offset === null ? wallClock + this.shiftAt(wallClock - (wallClock % QUARTER_HOUR)) : wallClock - offset;
  }

  private readWithoutTime(text: string): Moment | null {
    // A date whose cell was formatted as a number, from 1982 to 2064.
    if (/^[3-5]\d{4}(?:[.,]\d+)?$/.test(text)) {
      return momentAt(Math.round((Number(text.replace(',', '.')) - EXCEL_1970) * DAY), null);
    }
    if (/^1\d{9}(?:\d{3}|\.\d+)?$/.test(text)) return momentAt(Number(text.slice(0, 10)), 0);
    const day = this.dayOf(text);
    return day && { day, seconds: 0, offset: null };
  }
}
