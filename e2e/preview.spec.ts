import { expect, type Locator } from '@playwright/test';
import { longLog, SHOP_LOG } from './logs.ts';
import { button, choose, expectCounts, field, group, openImport, row } from './steps.ts';
import { test } from './winnow.ts';

const fact = (scope: Locator, label: string) =>
  scope.getByRole('rowheader', { name: label, exact: true }).locator('..');

test('a rule is previewed, dry-run, imported, reviewed and explained', async ({ winnow }) => {
  const { page } = winnow;
  const excludes = winnow.dialog('Excludes');
  const name = field(excludes, 'Name');
  const dialog = await openImport(winnow, winnow.writeFile('shop.log', SHOP_LOG));

  await test.step('the preview uses the chosen logs and the draft', async () => {
    await expect(row(dialog, 'shop.log')).toContainText('New');
    await button(dialog, 'Advanced').click();
    const advanced = winnow.dialog('Advanced Web Log Import Properties');
    await row(advanced, '.axd').click();
    await page.keyboard.press('Delete');
    await expect(row(advanced, '.axd')).toBeHidden();
    await button(advanced, 'Undo').click();
    await expect(row(advanced, '.axd')).toBeVisible();
    await expect(button(advanced, 'Apply')).toBeDisabled();

    await button(advanced, 'Add').click();
    await expect(excludes).toContainText('Exact: all 13 lines of 1 chosen log');
    const box = await excludes.boundingBox();
    await name.pressSequentially('examples');
    await expectCounts(excludes, { 'Hits matched': 2, 'Requests lost': 2 });
    await expect(excludes.getByRole('table', { name: 'Top matching paths' })).toContainText('/blog/Examples/a.htm');
    expect(await excludes.boundingBox()).toEqual(box);
    await excludes.getByLabel('Selected applications within a site').check();
    await expect(excludes).toContainText('No application is selected.');
    await excludes.getByLabel('All applications within a site').check();
    await button(excludes, 'OK').click();

    await button(advanced, 'Add').click();
    await name.fill('/shop');
    await expectCounts(excludes, { 'Hits matched': 3, 'Requests lost': 2 });
    await choose(excludes, 'Select exclude category', 'Hosts');
    await name.fill('build.example.com');
    await expect(excludes).toContainText('These logs record addresses, not host names');
    await button(excludes, 'Cancel').click();
    await button(advanced, 'OK').click();
  });

  await test.step('a dry run stores nothing, and the import gives the same', async () => {
    const counts = { 'Lines read': 13, Requests: 4, 'File expressions': 2 };
    await button(dialog, 'Dry run').click();
    await expect(dialog).toContainText('Dry run: nothing was stored');
    await expectCounts(dialog, counts);
    expect(winnow.sql('SELECT * FROM RequestLog')).toEqual([]);
    await button(dialog, 'Import').click();
    await expect(dialog.getByText('Completed')).toBeVisible();
    await expectCounts(dialog, counts);
    await button(dialog, 'Close').click();
  });

  await test.step('a pasted list is checked, and the rules are marked', async () => {
    await winnow.goTo('Excludes');
    await expect(row(page, '.axd')).toContainText('Never matched');
    await expect(row(page, 'examples').getByRole('gridcell').last()).toHaveText('2');
    await button(page, 'Paste a list').click();
    const paste = winnow.dialog('Paste a List');
    await field(paste, 'Names').fill('# Office\n10.0.0.0/8, 10.1.2.3; 10.1.2\n::ffff:10.1.2.3');
    await expect(row(paste, '10.1.2')).toContainText('four numbers');
    await expect(row(paste, '::ffff:10.1.2.3')).toContainText('Duplicate');
    await button(paste, 'Add 2').click();
    await expect(row(page, '10.0.0.0/8')).toContainText('Not applied yet');
    await expect(row(page, '10.1.2.3')).toContainText('Covered by 10.0.0.0/8');
    await row(page, '10.0.0.0/8').click();
    await button(page, 'Remove').click();
    await expect(row(page, '10.1.2.3')).toContainText('Not applied yet');
    await expect(button(page, 'Undo')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(row(page, '10.1.2.3')).toContainText('Covered by');
  });

  await test.step('Explain leads to the deciding rule', async () => {
    await button(page, 'Explain a hit').click();
    const explain = winnow.dialog('Explain a Hit');
    const verdict = explain.getByRole('status');
    const lineWith = (text: string) => SHOP_LOG.split('\r\n').find((line) => line.includes(text))!;
    await field(explain, 'Log line').fill(lineWith('Googlebot'));
    await expect(verdict).toContainText('Excluded as a crawler');
    await button(explain, 'Restore crawler').click();
    await expect(verdict).toContainText('Page request');
    await expect(fact(explain, 'Application')).toContainText('Root');
    await expect(fact(explain, 'User')).toContainText('address and agent');

    await field(explain, 'Log line').fill(lineWith('404'));
    await button(explain, 'Edit status codes').click();
    await field(winnow.dialog('Status Codes and Methods'), 'Status codes that count as pages').fill('200, 404');
    await page.keyboard.press('Enter');
    await expect(verdict).toContainText('Page request');

    await explain.getByRole('tab', { name: 'URL, address and agent' }).click();
    await field(explain, 'URL').fill('https://example.com/my%20docs/a.htm');
    await button(explain, 'Exclude /my docs/a.htm').press('Enter');
    await page.getByRole('menuitem', { name: 'Its folder' }).press('Enter');
    await expect(name).toHaveValue('/my%20docs/');
    await expect(name).toBeFocused();
    await expect(excludes).toContainText('1 recent log');
    await page.keyboard.press('Enter');
    await expect(fact(explain, 'Deciding rule')).toContainText('/my%20docs/');
    await button(explain, 'Edit rule').click();
    await name.fill('/drafts');
    await button(excludes, 'OK').click();
    await expect(verdict).toContainText('Page request');
    await button(explain, 'Close').click();
  });

  await test.step('a large log is sampled until it is counted exactly', async () => {
    await openImport(winnow, winnow.writeFile('long.log', longLog(150_000)));
    await expect(row(dialog, 'long.log')).toContainText('New');
    await button(dialog, 'Advanced').click();
    await button(winnow.dialog('Advanced Web Log Import Properties'), 'Add').click();
    await name.fill('/page1*');
    await expect(group(excludes, 'Hits matched')).toContainText('≈');
    await expect(excludes).toContainText('Estimate from a sample');
    await button(excludes, 'Count exactly').click();
    // The pasted network takes every client of this log.
    await expectCounts(excludes, { 'Hits matched': 61_111, 'Requests lost': 0 });
  });
});
