import { expect } from '@playwright/test';
import { addSite, button, choose, field, openImport, row } from './steps.ts';
import { test } from './winnow.ts';

test('the Advanced dialog keeps a draft, and the Excludes dialog refuses what is wrong', async ({ winnow }) => {
  const { page } = winnow;
  const dialog = await openImport(winnow);
  const advanced = winnow.dialog('Advanced Web Log Import Properties');
  const excludes = winnow.dialog('Excludes');
  const apply = button(advanced, 'Apply');
  const saved = () => winnow.cli('exclude', 'list');

  await button(dialog, 'Advanced').click();
  await expect(apply).toBeDisabled();
  await button(advanced, 'Add').click();
  for (const [category, name, problem] of [
    ['File types', '*.GIF', 'already listed'],
    ['File expressions', '/my files', 'space'],
  ]) {
    await choose(excludes, 'Select exclude category', category);
    await field(excludes, 'Name').fill(name);
    await expect(excludes).toContainText(problem);
    await expect(button(excludes, 'OK')).toBeDisabled();
  }
  await field(excludes, 'Name').fill('/applied');
  await excludes.getByLabel('Selected applications within a site').check();
  await button(excludes, 'Select all').click();
  await expect(button(excludes, 'OK')).toBeEnabled();
  await button(excludes, 'Deselect all').click();
  await expect(button(excludes, 'OK')).toBeDisabled();
  await excludes.getByLabel('All applications within a site').check();
  await field(excludes, 'Name').press('Enter');
  await expect(apply).toBeEnabled();
  expect(saved()).not.toContain('/applied');
  await apply.click();
  await expect(apply).toBeDisabled();
  expect(saved()).toContain('/applied');

  await row(advanced, '/applied').click();
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Delete');
  await expect(row(advanced, '/applied')).toBeHidden();
  await expect(row(advanced, '.axd')).toBeHidden();
  await button(advanced, 'Cancel').click();

  await button(dialog, 'Advanced').click();
  await expect(row(advanced, '.axd')).toBeVisible();
  await row(advanced, '/applied').dblclick();
  await field(excludes, 'Name').fill('/edited');
  await button(excludes, 'OK').click();
  const statusCodes = field(advanced, 'Status codes that count as pages');
  await statusCodes.fill('200, ok');
  await expect(button(advanced, 'OK')).toBeDisabled();
  await expect(advanced).toContainText('Type three-digit codes');
  await statusCodes.fill('200; 206');
  await button(advanced, 'OK').click();
  await expect(advanced).toBeHidden();
  await page.keyboard.press('Escape');

  await winnow.goTo('Excludes');
  await expect(field(page, 'Status codes that count as pages')).toHaveValue('200, 206');
  await row(page, '/edited').click();
  await button(page, 'Remove').click();
  await expect.poll(saved).not.toMatch(/\/edited|\/applied/);
});

test('crawlers, synchronization, sites and workspaces', async ({ winnow }) => {
  const { page } = winnow;
  await addSite(winnow, 'Store');
  await winnow.goTo('Crawlers');
  await button(page, 'Add crawler').click();
  await field(winnow.dialog('Excludes'), 'Name').fill('Acme Probe');
  await page.keyboard.press('Enter');
  await expect(row(page, 'Acme Probe')).toContainText('Added');
  await page.getByRole('searchbox').fill('googlebot');
  await row(page, 'Googlebot').click();
  await button(page, 'Restore').click();
  await button(page, 'Exclude again').click();
  await expect(row(page, 'Googlebot')).toContainText('Excluded');

  await winnow.goTo('Site');
  await field(page, 'Name').fill('Outlet');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox', { name: 'Site' })).toHaveText('Outlet');
  await winnow.clickMenu('Configuration synchronization');
  await button(page, 'Synchronize').click();
  await expect(page.getByRole('contentinfo')).toContainText('Warehouse in sync');
  expect(JSON.stringify(winnow.sql('SELECT * FROM Site'))).toContain('Outlet');

  await winnow.answerFileDialogs(`${winnow.folder}/second`);
  await winnow.clickMenu('New Workspace');
  await expect(page.getByRole('contentinfo')).toContainText('second');
  await expect(page.getByRole('combobox', { name: 'Site' })).toBeHidden();
  await winnow.answerFileDialogs(winnow.workspace);
  await winnow.clickMenu('Open Workspace');
  await expect(page.getByRole('combobox', { name: 'Site' })).toHaveText('Outlet');

  await winnow.goTo('Site');
  await button(page, 'Remove site').click();
  await button(winnow.dialog('Remove "Outlet"?'), 'Remove').click();
  await expect(button(page, 'Try the sample logs')).toBeVisible();
  expect(winnow.cli('site', 'list')).not.toContain('Outlet');
});
