import { expect, test } from 'vitest';
import { parseTimeRange } from './timeRange.ts';

const utc = (time: string) => Date.parse(`${time}Z`) / 1000;

test("dates are whole days of the site's zone, also when the clocks change", () => {
  expect(parseTimeRange({ from: '2026-03-29', to: '2026-03-29' }, 'Europe/Berlin')).toEqual({
    from: utc('2026-03-28T23:00'),
    to: utc('2026-03-29T22:00'),
  });
});

test.each([
  ['2026-01-05T12:00', '2026-01-05T06:30'],
  ['2026-01-05 12:00:30', '2026-01-05T06:30:30'],
  ['2026-01-05T12:00Z', '2026-01-05T12:00'],
  ['2026-01-05 12:00:00 -0500', '2026-01-05T17:00'],
])('the time %s is exact', (to, expected) => {
  expect(parseTimeRange({ to }, 'Asia/Kolkata')).toEqual({ to: utc(expected) });
});

test.each(['01/02/2026', '2026-02-30', '2026-01-01T25:00', ''])('%j is refused', (from) => {
  expect(() => parseTimeRange({ from }, 'UTC')).toThrow('is not a date or time');
});

test('a range that ends before it starts is refused', () => {
  expect(() => parseTimeRange({ from: '2026-01-02', to: '2026-01-01' }, 'UTC')).toThrow('is empty');
});
