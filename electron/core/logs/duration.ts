import { DOT, find, readInteger } from './ascii.ts';

/** A plain duration is in milliseconds, or in seconds when it has a decimal point. */
export const MILLISECONDS_PER_UNIT = { duration: 1, seconds: 1000, microseconds: 1e-3, nanoseconds: 1e-6 };
export type DurationUnit = keyof typeof MILLISECONDS_PER_UNIT;

const MAX_MILLISECONDS = 2 ** 31 - 1;

/** -1 for anything but a number. */
export function readMilliseconds(bytes: Buffer, start: number, end: number, unit: DurationUnit): number {
  const whole = readInteger(bytes, start, end);
  if (whole >= 0) return rounded(unit === 'duration' ? whole : whole * MILLISECONDS_PER_UNIT[unit]);
  const dot = find(bytes, DOT, start, end);
  const fraction = readInteger(bytes, dot + 1, end);
  if (fraction < 0) return -1;
  let scale = 1;
  for (let digit = dot + 1; digit < end; digit++) scale *= 10;
  const value = readInteger(bytes, start, dot) + fraction / scale;
  return rounded(value * MILLISECONDS_PER_UNIT[unit === 'duration' ? 'seconds' : unit]);
}

function rounded(milliseconds: number): number {
  return milliseconds >= 0 ? Math.min(Math.round(milliseconds), MAX_MILLISECONDS) : -1;
}
