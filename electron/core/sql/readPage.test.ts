import { expect, test } from 'vitest';
import { TestWorkspace } from '../testing/testWorkspace.ts';

const NUMBERS = 'WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n';

test('an endless result can be paged through', async () => {
  const page = await new TestWorkspace().call('sql.run', { query: `${NUMBERS}) SELECT i FROM n`, page: 200 });
  expect(page).toMatchObject({ offset: 2_000_000, hasMore: true });
  expect([page.rows.length, page.rows[0], page.rows.at(-1)]).toEqual([10_000, [2_000_001], [2_010_000]]);
});

test('later pages keep the order, the limit, the names and the quoted text', async () => {
  const t = new TestWorkspace();
  const query = `${NUMBERS} LIMIT 30000) -- it's; here
    SELECT i AS "a;", ';--''/*' AS [a;] FROM n ORDER BY i DESC LIMIT 20001; /* open`;
  expect((await t.call('sql.run', { query, page: 1 })).rows[0]).toEqual([20_000, ";--'/*"]);
  expect(await t.call('sql.run', { query, page: 'last' })).toEqual({
    columns: ['a;', 'a;'],
    offset: 20_000,
    rows: [[10_000, ";--'/*"]],
    hasMore: false,
  });
});

test.each([
  [`${NUMBERS} LIMIT 10000) SELECT i FROM n`, 10_000],
  ['SELECT 1 WHERE 0', 0],
  ['PRAGMA table_info(SyncState)', 1],
])('the only page is the last: %s', async (query, rowCount) => {
  const { offset, rows, hasMore } = await new TestWorkspace().call('sql.run', { query, page: 'last' });
  expect([offset, rows.length, hasMore]).toEqual([0, rowCount, false]);
});

test('a page cuts long texts short, and leaves no read open', async () => {
  const t = new TestWorkspace();
  const query = `${NUMBERS}) SELECT iif(i = 1, hex(zeroblob(5000)), (SELECT Fingerprint FROM SyncState)) FROM n`;
  expect((await t.call('sql.run', { query })).rows[0]).toEqual([`${'0'.repeat(2000)}…`]);
  expect(t.rows('PRAGMA wal_checkpoint(TRUNCATE)')).toMatchObject([{ busy: 0 }]);
});
