import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SQL_EXAMPLES } from '../../../shared/sqlExamples.ts';
import { GOOGLEBOT, steadyHits, TestSite, w3c } from '../testing/logs.ts';
import { TestWorkspace } from '../testing/testWorkspace.ts';

const manual = readFileSync(join(import.meta.dirname, '../../../docs/sql.md'), 'utf8');

test('every view is public, and the manual lists each public name with its columns', async () => {
  const t = new TestWorkspace();
  const tables = (await t.call('sql.schema', {})).filter(({ description }) => description);
  const views = t.values(`SELECT name FROM sqlite_schema WHERE type = 'view'`);
  expect(tables.map(({ name }) => name)).toEqual(expect.arrayContaining(views));
  for (const { name, description, columns } of tables) {
    expect(manual).toContain(`| \`${name}\` | ${description} | ${columns.join(', ')} |`);
  }
});

test('every example gives rows, and is in the manual', async () => {
  const site = await TestSite.create();
  await site.import(w3c([...steadyHits(3), { agent: GOOGLEBOT }]));
  for (const [title, query] of Object.entries(SQL_EXAMPLES)) {
    expect((await site.call('sql.run', { query })).rows, title).not.toEqual([]);
    expect(manual).toContain(query);
  }
});
