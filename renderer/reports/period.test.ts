import { expect, test } from 'vitest';
import { daysOfData, presetDays, rangeOf } from './period.ts';

test("presets count back from the last day with data, in the site's zone", () => {
  const data = daysOfData(
    { from: Date.UTC(2020, 1, 20, 19) / 1000, to: Date.UTC(2020, 2, 3, 18, 30) / 1000 },
    'Asia/Kolkata',
  );
  expect(data).toEqual({ from: '2020-02-21', to: '2020-03-03' });
  expect(presetDays('week', data)).toEqual({ from: '2020-02-26', to: '2020-03-03' });
  expect(presetDays('month', data)).toEqual({ from: '2020-03-01', to: '2020-03-03' });
  expect(presetDays('thirtyDays', data)).toEqual(data);
});

test('a period takes in its last day, however long that is', () => {
  const { range } = rangeOf({ from: '2026-10-25', to: '2026-10-25' }, 'Europe/Berlin');
  expect(range!.to! - range!.from!).toBe(25 * 3600);
  expect(rangeOf({ from: '2026-10-25', to: '2026-10-24' }, 'UTC')).toEqual({
    problem: 'The last day is before the first.',
  });
});
