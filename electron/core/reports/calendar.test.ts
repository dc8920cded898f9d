import { expect, test } from 'vitest';
import { lines, report, seconds, siteWith } from '../testing/reports.ts';

const siteAt = (settings, ...times) =>
  siteWith(
    times.map((time) => ({ time })),
    { settings },
  );

test('the hour that the clocks repeat is two rows, in a day of 25 hours', async () => {
  const times = [
    '2026-10-24 22:00:00',
    '2026-10-25 00:30:00',
    '2026-10-25 01:30:00',
    '2026-10-25 01:40:00',
    '2026-10-25 22:59:59',
  ];
  const site = await siteAt({ timeZone: 'Europe/Berlin' }, ...times);
  const hours = await lines(site, 'usage', 'hour hits', { by: 'hour' });
  expect(hours).toHaveLength(25);
  expect(hours.slice(1, 5)).toEqual([
    '2026-10-25 01:00 0',
    '2026-10-25 02:00 +02:00 1',
    '2026-10-25 02:00 +01:00 2',
    '2026-10-25 03:00 0',
  ]);
  expect(await lines(site, 'bandwidth', 'day hits')).toEqual(['2026-10-25 5']);
});

test('the hour that the clocks skip has no row, and the day before a short one is whole', async () => {
  const site = await siteAt(
    { timeZone: 'America/New_York' },
    '2026-03-07 05:10:00',
    '2026-03-08 06:59:59',
    '2026-03-08 07:00:00',
  );
  const day = { from: seconds('2026-03-08 05:00'), to: seconds('2026-03-09 04:00') };
  expect(await lines(site, 'usage', 'hour hits', { by: 'hour', ...day })).toEqual([
    '2026-03-08 01:00 1',
    '2026-03-08 03:00 1',
  ]);
  expect((await site.call('reports.overview', { siteId: site.config.id, ...day })).before?.hits).toBe(1);
});

test('hours, days and months turn on the half hour in India', async () => {
  const site = await siteAt({ timeZone: 'Asia/Kolkata' }, '2026-02-28 18:29:59', '2026-02-28 18:30:00');
  const by = (step) => lines(site, 'usage', `${step} hits visits users`, { by: step });
  expect(await by('hour')).toEqual(['2026-02-28 23:00 1 1 1', '2026-03-01 00:00 1 0 1']);
  expect(await by('day')).toEqual(['2026-02-28 1 1 1', '2026-03-01 1 0 1']);
  expect(await by('month')).toEqual(['2026-02 1 1 1', '2026-03 1 0 1']);
});

test.each([
  [0, ['2026-03-01 2'], ['Sunday 00 0', 'Sunday 09 1']],
  [1, ['2026-02-23 1', '2026-03-02 1'], ['Monday 00 0', 'Monday 09 0']],
])('weeks start on day %i', async (weekStartDay, weeks, cells) => {
  const site = await siteAt({ weekStartDay }, '2026-03-01 09:00:00', '2026-03-02 10:00:00');
  expect(await lines(site, 'usage', 'week hits', { by: 'week' })).toEqual(weeks);
  const heatMap = await lines(site, 'usage', 'weekday hour requests', { by: 'weekday-hour' });
  expect([heatMap.length, heatMap[0], heatMap[9]]).toEqual([168, ...cells]);
});

test('a stray date adds one row', async () => {
  const site = await siteAt({}, '1999-01-01 00:00:00', '2026-03-02 09:00:00', '2026-03-02 11:00:00');
  expect(await lines(site, 'usage', 'day')).toEqual(['1999-01-01', '2026-03-02']);
  const { rowCount, notes } = await report(site, 'usage', { by: 'hour' });
  expect(rowCount).toBe(4);
  expect(notes.join()).toContain('quiet stretch');
});

test('a period that cuts a quarter hour is widened for every report, and says so', async () => {
  const site = await siteAt({}, '2026-03-02 09:01:00', '2026-03-02 09:14:00', '2026-03-02 09:15:00');
  for (const name of ['summary-hit-counts', 'pages'] as const) {
    const { totals, notes, subtitle } = await report(site, name, {
      from: seconds('2026-03-02 09:05'),
      to: seconds('2026-03-02 09:10'),
    });
    expect(totals.requests).toBe(2);
    expect(notes.join()).toContain('whole quarter hours');
    expect(subtitle).toContain('2026-03-02 09:00 to 2026-03-02 09:15');
  }
});
