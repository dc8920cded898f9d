import { messageOf } from '../../shared/errors.ts';
import { parseTimeRange, type TimeRange } from '../../shared/timeRange.ts';
import { formatTime } from '../ui/format.ts';

export type Preset = 'week' | 'thirtyDays' | 'month' | 'all' | 'custom';

/** Dates as YYYY-MM-DD, both included. An empty one leaves that end open. */
export interface Days {
  from: string;
  to: string;
}

export function daysOfData(span: Required<TimeRange>, timeZone: string): Days {
  const dayOf = (seconds: number): string => formatTime(seconds, timeZone).split(' ')[0];
  return { from: dayOf(span.from), to: dayOf(span.to - 1) };
}

/** Counted back from the last day with data, because logs are often older than today. */
export function presetDays(preset: Exclude<Preset, 'custom'>, data: Days): Days {
  const last = Temporal.PlainDate.from(data.to);
  const starts = {
    week: last.subtract({ days: 6 }),
    thirtyDays: last.subtract({ days: 29 }),
    month: last.with({ day: 1 }),
    all: data.from,
  };
  const from = starts[preset].toString();
  return { from: from > data.from ? from : data.from, to: data.to };
}

export function rangeOf({ from, to }: Days, timeZone: string): { range?: TimeRange; problem?: string } {
  // A year passes through 0002, 0020 and 0202 as it is typed.
  if ([from, to].some((day) => day && day < '1970')) return { problem: 'Choose days from 1970 on.' };
  if (from && to && to < from) return { problem: 'The last day is before the first.' };
  try {
    return { range: parseTimeRange({ from: from || undefined, to: to || undefined }, timeZone) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
