import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { button, field } from './steps.ts';
import { test } from './winnow.ts';

const NUMBERS = 'WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n';

test('queries are written, paged, exported and cancelled', async ({ winnow }) => {
  winnow.cli('import', resolve('assets/sample-logs'));
  await winnow.restart();
  const { page } = winnow;
  await winnow.goTo('SQL');
  const editor = field(page, 'Query');
  const cells = page.getByRole('table', { name: 'Result' }).getByRole('cell');
  const status = page.getByRole('main').getByRole('status');
  const exported = () => readdirSync(winnow.folder).filter((name) => name.startsWith('result'));
  async function run(query: string) {
    await editor.fill(query);
    await editor.press('Control+Enter');
  }
  async function pick(menu: string, item: string) {
    await button(page, menu).click();
    await page.getByRole('menuitem', { name: item }).click();
  }

  await test.step('examples and the schema write the query', async () => {
    await pick('Examples', 'Busiest hours');
    await expect(status).toContainText('24 rows');
    await editor.fill('SELECT count(*) FROM');
    const schema = page.getByRole('complementary', { name: 'Schema' });
    await expect(button(schema, 'RequestPack')).toBeHidden();
    await button(schema, 'RequestLog').click();
    await expect(editor).toHaveValue('SELECT count(*) FROM RequestLog');
    await page.keyboard.press('Control+Enter');
    await expect(cells).toHaveText([String(winnow.sql('SELECT sum(Count) AS n FROM RequestPack')[0].n)]);
    await run('DELETE FROM RequestPack');
    await expect(page.getByRole('alert')).toContainText('read-only');
  });

  await test.step('a long result is paged, and exported whole', async () => {
    await run(`${NUMBERS} LIMIT 25000) SELECT i, '<b>' AS tag, 9007199254740993 AS big FROM n`);
    await button(page, 'Next page').click();
    await expect(cells.first()).toHaveText('10001');
    await expect(cells.nth(1)).toHaveText('<b>');
    await expect(cells.nth(2)).toHaveText('9007199254740993');
    await button(page, 'Last page').click();
    await expect(status).toContainText('Rows 20,001–25,000 of 25,000');
    const file = join(winnow.folder, 'result.json');
    await winnow.answerFileDialogs(file);
    await pick('Export', 'JSON');
    await expect(page.getByText('Exported 25,000 rows')).toBeVisible();
    expect(JSON.parse(readFileSync(file, 'utf8'))).toHaveLength(25_000);
  });

  await test.step('a runaway query blocks no other page, and Cancel ends it', async () => {
    await run(`${NUMBERS}) SELECT count(*) FROM n`);
    await winnow.goTo('Imports');
    await expect(page.getByRole('gridcell', { name: 'Completed' }).first()).toBeVisible();
    await winnow.goTo('SQL');
    await button(page, 'Cancel').click();
    await expect(page.getByText('The query was cancelled.')).toBeVisible();
  });

  await test.step('a cancelled export leaves no file', async () => {
    await run(`${NUMBERS}) SELECT i FROM n WHERE i < 20000`);
    await expect(cells.first()).toHaveText('1');
    await winnow.answerFileDialogs(join(winnow.folder, 'result.csv'));
    await pick('Export', 'CSV');
    await expect.poll(exported).toHaveLength(2);
    await button(page, 'Cancel').click();
    await expect(page.getByText('The export was cancelled.')).toBeVisible();
    expect(exported()).toEqual(['result.json']);
  });
});

test("the Reports page's Export menu writes Parquet", async ({ winnow }) => {
  winnow.cli('import', resolve('assets/sample-logs'));
  await winnow.restart();
  const { page } = winnow;
  const file = join(winnow.folder, 'visits.parquet');
  const [{ n }] = winnow.sql('SELECT count(*) AS n FROM VisitInfo');
  await winnow.goTo('Reports');
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'Parquet' }).click();
  const dialog = winnow.dialog('Export to Parquet');
  await dialog.getByRole('radio', { name: 'Visit' }).check();
  await winnow.answerFileDialogs(file);
  await page.keyboard.press('Enter');
  await expect(page.getByText(`Exported ${Number(n).toLocaleString('en-US')} visits`)).toBeVisible();
  expect(readFileSync(file, 'latin1')).toMatch(/^PAR1.*PAR1$/s);
});
