import { expect, test } from 'vitest';
import { NINE, TestSite, w3c } from '../testing/logs.ts';
import { listBlocks } from '../warehouse/blocks.ts';
import { VISITS } from '../warehouse/factTables.ts';

const VISITORS = 3000;
const visitor = (number, time, path) => ({ client: `10.0.${number >> 8}.${number & 255}`, time: NINE + time, path });

test('an import that continues the last visits leaves the block of the earlier ones alone', async () => {
  const site = await TestSite.create();
  const blocks = () => listBlocks(site.workspace.warehouse, VISITS, site.config.id);
  // One a minute, so that the last 31 are within the timeout of the end.
  await site.import(w3c(Array.from({ length: VISITORS }, (_, number) => visitor(number, number * 60, '/first'))));
  const [earlier, open] = blocks();
  expect([earlier.rowCount, open.rowCount]).toEqual([VISITORS - 31, 31]);

  const end = (VISITORS - 1) * 60;
  await site.import(
    w3c([0, VISITORS - 32, VISITORS - 31, VISITORS - 1].map((number) => visitor(number, end, '/next'))),
  );
  expect(blocks()[0]).toEqual(earlier);
  expect(site.rows('SELECT EntryPath, ExitPath, count(*) AS n FROM VisitInfo GROUP BY 1, 2')).toEqual([
    { EntryPath: '/first', ExitPath: '/first', n: VISITORS - 2 },
    { EntryPath: '/first', ExitPath: '/next', n: 2 },
    { EntryPath: '/next', ExitPath: '/next', n: 2 },
  ]);
  expect(blocks().reduce((sum, { rowCount }) => sum + rowCount, 0)).toBe(VISITORS + 2);
});
