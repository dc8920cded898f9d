import { expect } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHOP_LOG } from './logs.ts';
import { button, choose, field, row } from './steps.ts';
import { test, type Winnow } from './winnow.ts';

async function importSample(winnow: Winnow) {
  winnow.cli('import', 'assets/sample-logs');
  await winnow.page.reload();
}

test('suggestions are dismissed, brought back, accepted and applied to the past', async ({ winnow }) => {
  await importSample(winnow);
  const panel = () => winnow.page.getByRole('region', { name: 'Suggestions' });
  const suggestion = (name: string) => panel().getByRole('listitem', { name });
  const checks = () => winnow.sql("SELECT count(*) AS n FROM RequestLog WHERE Path = '/health.aspx'")[0].n;
  await winnow.goTo('Excludes');
  await expect(suggestion('/health.aspx')).toContainText('336 requests for /health.aspx come every 60 minutes');
  const count = await panel().getByRole('listitem').count();
  const badge = (n: number) => winnow.page.getByRole('navigation').getByTitle(`${n} suggestion`);
  await expect(badge(count)).toBeVisible();

  await button(suggestion('10.0.0.0/8'), 'Dismiss').click();
  await expect(badge(count - 1)).toBeVisible();
  await winnow.restart();
  await winnow.goTo('Excludes');
  await button(panel(), 'Dismissed (1)').click();
  await button(suggestion('10.0.0.0/8'), 'Bring back').click();
  await expect(badge(count)).toBeVisible();

  await button(suggestion('/health.aspx'), 'Accept').click();
  await expect(suggestion('/health.aspx')).toBeHidden();
  expect(checks()).toBe(336);
  await button(panel(), 'Apply current rules to past imports').click();
  await button(winnow.dialog('Apply current rules to past imports'), 'Apply').click();
  await expect.poll(checks, { timeout: 30_000 }).toBe(0);
});

test('crawlers are reviewed, tested, restored by kind and reloaded', async ({ winnow }) => {
  const { page } = winnow;
  await importSample(winnow);
  await winnow.goTo('Crawlers');
  await expect(page.getByRole('row').nth(1)).toContainText(/Googlebot.*Search engine.*Excluded.*MB.*2026-11-15/);
  await expect(page.getByRole('img', { name: 'Trend of Googlebot', exact: true })).toBeVisible();
  await page.getByLabel('Seen in the logs').check();
  await expect(page.getByText(/^13 of [\d,]+ crawlers$/)).toBeVisible();
  await row(page, 'GPTBot').click();
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('compatible; GPTBot/1.2');

  const verdict = page.getByRole('status', { name: 'Verdict' });
  await field(page, 'Test a user agent').fill('Mozilla/5.0+(compatible;+GPTBot/1.2)');
  await expect(verdict).toHaveText('Excluded as GPTBot.');
  await choose(page.locator('body'), 'Kind', 'AI');
  await button(page, 'Restore all AI').click();
  await expect(row(page, 'ClaudeBot')).toContainText('Restored');
  await expect(verdict).toHaveText('GPTBot, whose hits are imported.');
  await button(page, 'Exclude all AI').click();
  await expect(row(page, 'ClaudeBot')).toContainText('Excluded');

  const file = join(winnow.workspace, 'Crawler.ini');
  await winnow.app.evaluate(({ shell }) => void (shell.openPath = async () => 'No editor'));
  await button(page, 'Open Crawler.ini').click();
  await expect(page.getByText(`${file} could not be opened (No editor)`)).toBeVisible();
  const original = readFileSync(file, 'utf8');
  writeFileSync(file, `[AI]\nLarkspur\n${original}`);
  await button(page, 'Reload').click();
  await expect(page.getByText('Crawler.ini, line 2: Write an entry')).toBeVisible();
  await button(page, 'Restore all AI').click();
  await expect(row(page, 'ClaudeBot')).toContainText('Restored');
  writeFileSync(file, `[AI]\nLarkspur = Larkspur/*\n${original}`);
  await button(page, 'Reload').click();
  await field(page, 'Test a user agent').fill('Larkspur/2');
  await expect(verdict).toHaveText('Excluded as Larkspur.');

  winnow.cli('import', winnow.writeFile('no-bytes.log', SHOP_LOG));
  await button(page, 'Reload').click();
  await choose(page.locator('body'), 'Kind', 'All kinds');
  await expect(row(page, 'Googlebot')).toContainText('≥');
});
