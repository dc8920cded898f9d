import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestWorkspace } from '../testing/testWorkspace.ts';

test('a query gives its columns and exact values', async () => {
  const query = `-- note\n/* more */ select 1 a, 9007199254740993 a, -9007199254740992 c, 1.5 d, x'00ff' e, NULL f;`;
  expect(await new TestWorkspace().call('sql.run', { query })).toEqual({
    columns: ['a', 'a', 'c', 'd', 'e', 'f'],
    rows: [[1, 9007199254740993n, -9007199254740992n, 1.5, '00ff', null]],
    offset: 0,
    hasMore: false,
  });
});

test('tables and plans can be described', async () => {
  const t = new TestWorkspace();
  expect((await t.call('sql.run', { query: 'PRAGMA table_info(Site)' })).rows[0]).toContain('SiteID');
  expect((await t.call('sql.run', { query: 'EXPLAIN QUERY PLAN SELECT * FROM Site' })).rows[0]).toContain('SCAN Site');
});

test('nothing can be changed', async () => {
  const t = new TestWorkspace();
  const file = join(t.directory, 'copy.db');
  const refusals = {
    'read-only': [
      'DELETE FROM SyncState',
      'WITH a AS (SELECT 1) DELETE FROM SyncState RETURNING *',
      'CREATE TEMP TABLE a (b)',
      `ATTACH '${file}' AS a`,
      `VACUUM INTO '${file}'`,
      'PRAGMA soft_heap_limit = 123456789',
      '/* SELECT */ EXPLAIN PRAGMA soft_heap_limit = 123456789',
      '',
    ],
    'more than one statement': ['SELECT 1; DELETE FROM SyncState', 'SELECT 1; PRAGMA soft_heap_limit = 123456789'],
    'not authorized': [`SELECT load_extension('${file}')`],
    'no such table': ['SELECT * FROM Nowhere'],
  };
  for (const [message, queries] of Object.entries(refusals)) {
    for (const query of queries) {
      await expect(t.call('sql.run', { query }), query).rejects.toThrow(message);
      await expect(t.call('sql.run', { query, page: 'last' }), query).rejects.toThrow();
      await expect(t.call('sql.export', { query, format: 'csv', file: `${file}.csv` }), query).rejects.toThrow(message);
    }
  }
  expect(t.rows('SELECT * FROM SyncState')).toHaveLength(1);
  expect(t.values('PRAGMA soft_heap_limit')).toEqual([0]);
  expect(readdirSync(t.directory)).toEqual(['workspace']);
});
