import { UserError } from './errors.ts';

/** Seconds since 1970, UTC; `from` is inside the range and `to` is not. */
export interface TimeRange {
  from?: number;
  to?: number;
}

const ISO_TIME = /^\d{4}-\d\d-\d\d(?<time>[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?<offset> ?(?:Z|[+-]\d\d(?::?\d\d)?))?)?$/i;

function instantOf(text: string, timeZone: string, isEnd: boolean): Temporal.Instant | null {
  const parts = ISO_TIME.exec(text)?.groups;
  if (!parts) return null;
  try {
    if (parts.offset) return Temporal.Instant.from(text.replace(/ (?=[Z+-])/i, ''));
    if (parts.time) return Temporal.PlainDateTime.from(text).toZonedDateTime(timeZone).toInstant();
    const day = Temporal.PlainDate.from(text).add({ days: isEnd ? 1 : 0 });
    return day.toZonedDateTime(timeZone).toInstant();
  } catch {
    return null;
  }
}

function secondsOf(text: string, timeZone: string, isEnd: boolean): number {
  const instant = instantOf(text.trim(), timeZone, isEnd);
  if (instant) return Math.ceil(instant.epochMilliseconds / 1000);
  throw new UserError(
    `"${text}" is not a date or time. Write it as 2026-03-31, 2026-03-31T14:30 or 2026-03-31T14:30Z.`,
  );
}

/** Reads ISO dates and times, in the zone unless they carry an offset. A range that ends on a date includes that day. */
export function parseTimeRange(texts: { from?: string; to?: string }, timeZone: string): TimeRange {
  const from = texts.from === undefined ? undefined : secondsOf(texts.from, timeZone, false);
  const to = texts.to === undefined ? undefined : secondsOf(texts.to, timeZone, true);
  if (from !== undefined && to !== undefined && from >= to) {
    throw new UserError(`The range from ${texts.from} to ${texts.to} is empty. Its end must come after its start.`);
  }
  return { from, to };
}
