import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORTS, type ReportName } from '../shared/reports.ts';
import { button, choose, expectCounts, group, row } from './steps.ts';
import { test, type Winnow } from './winnow.ts';

async function showReport({ page }: Winnow, name: ReportName) {
  const { title, group } = REPORTS[name];
  await page.getByRole('tab', { name: group }).click();
  await button(page.getByRole('main'), title).first().click();
  return page.getByRole('grid', { name: title });
}

test('from the sample logs and orders to the overview, reports, visits and exports', async ({ winnow }) => {
  const { page } = winnow;
  const main = page.getByRole('main');
  const count = (query: string) => Number(Object.values(winnow.sql(query)[0])[0]);
  await button(page, 'Try the sample logs').click();
  const importDialog = winnow.dialog('Import Web Server Logs');
  await button(importDialog, 'Import').click();
  await expect(importDialog).toContainText('Completed');
  await page.keyboard.press('Enter');

  await test.step('the overview agrees with the warehouse, and compares periods', async () => {
    await expectCounts(main, {
      Hits: count('SELECT sum(HitsCount) FROM HitsByHour'),
      Requests: count('SELECT count(*) FROM RequestLog'),
      Visits: count('SELECT count(*) FROM VisitInfo'),
      Users: count('SELECT count(*) FROM LogUser'),
    });
    await choose(main, 'Period', 'Last 7 days of data');
    await expect(group(main, 'Hits')).toContainText(/% from [\d,]+/);
    await choose(main, 'Period', 'All data');
  });

  await test.step('every report has rows and a chart', async () => {
    await winnow.goTo('Reports');
    await expect(main.getByRole('combobox', { name: 'Period' })).toHaveText('All data');
    for (const name of Object.keys(REPORTS) as ReportName[]) {
      await expect((await showReport(winnow, name)).getByRole('gridcell').first()).toBeVisible();
      await expect(main.getByRole('figure').locator('svg').first()).toBeVisible();
    }
  });

  await test.step('orders reach Buyer Visits', async () => {
    const buyers = await showReport(winnow, 'buyer-visits');
    const orders = readFileSync('assets/sample-orders.csv', 'utf8').trim().split('\n').length - 1;
    await expect(row(buyers, 'Total').getByRole('gridcell').nth(4)).toHaveText(String(orders));
    const revenue = count(`SELECT max(Revenue) FROM BuyerVisits WHERE BuyerType LIKE 'First%'`);
    await expect(buyers).toContainText(revenue.toLocaleString('en-US', { minimumFractionDigits: 2 }));
  });

  const path = '/support/returns.aspx';
  await test.step('a filtered report drills down by keyboard, and back', async () => {
    const pages = await showReport(winnow, 'pages');
    await choose(main, 'Application', 'Support');
    await expect(pages).not.toContainText('/shop');
    await row(pages, path).click();
    const visits = winnow.dialog('Visits');
    await expect(visits).toContainText(
      `${count(`SELECT count(DISTINCT VisitNum) FROM RequestLog WHERE Path = '${path}'`)} visits`,
    );
    await page.keyboard.press('Enter');
    await expect(winnow.dialog('Requests of a Visit')).toContainText(path);
    await page.keyboard.press('Escape');
    await button(visits, 'Back to the report').click();
    await expect(pages).toBeFocused();
  });

  await test.step('an export has the same filter', async () => {
    const file = join(winnow.folder, 'pages.json');
    await winnow.answerFileDialogs(file);
    await button(main, 'Export').click();
    await page.getByRole('menuitem', { name: 'JSON' }).click();
    await expect(page.getByText(/^Exported \d+ rows/)).toBeVisible();
    expect(readFileSync(file, 'utf8')).toBe(winnow.cli('report', 'pages', '--app', 'Support', '--format', 'json'));
  });

  await test.step('a row can be excluded, and a period without data says so', async () => {
    await button(main, `Exclude ${path}`).click();
    await page.getByRole('menuitem').first().click();
    await button(winnow.dialog('Excludes'), 'OK').click();
    await button(main, 'Apply current rules to past imports').click();
    const reapply = winnow.dialog('Apply current rules to past imports');
    await button(reapply, 'Apply').click();
    await button(reapply, 'Close').click();
    await expect(row(main, path)).toBeHidden();
    await expect(main.getByRole('alert')).toBeHidden();
    await choose(main, 'Period', 'Custom');
    await main.getByLabel('First day').fill('2020-01-01');
    await main.getByLabel('Last day').fill('2020-01-31');
    await expect(main).toContainText('Nothing to report');
  });
});
