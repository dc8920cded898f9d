import { expect } from '@playwright/test';
import { applicationHost, IIS_PASSWORD } from '../electron/core/testing/applicationHost.ts';
import { addSite, button, choose, field, group, openImport, row } from './steps.ts';
import { test } from './winnow.ts';

test('each tab of the Advanced dialog applies, cancels and confirms', async ({ winnow }) => {
  const dialog = await openImport(winnow);
  const advanced = winnow.dialog('Advanced Web Log Import Properties');
  const [ok, apply] = [button(advanced, 'OK'), button(advanced, 'Apply')];
  const tab = (name: string) => advanced.getByRole('tab', { name });
  const saved = () => JSON.parse(winnow.cli('set', '--json'));

  // The lists' inputs are filled without a click on Add, which must lose nothing.
  const tabs = [
    ['Default Files', 'Index file name', 'indexFiles'],
    ['Inferences', 'Minutes of idle time to allow before visit ends', 'visitTimeoutMinutes'],
    ['Log Files', 'Number of retries', 'retryCount'],
    ['Query Strings', 'Parameter to mask', 'maskedParameters'],
  ];
  async function fillEveryTab(text: string) {
    for (const [name, label] of tabs) {
      await tab(name).click();
      await field(advanced, label).fill(text);
    }
  }
  function expectSaved(...numbers: number[]) {
    const settings = saved();
    for (const [, , key] of tabs) {
      const value = settings[key];
      if (Array.isArray(value)) expect(value.map(Number).filter(Boolean)).toEqual(numbers);
      else expect(value).toBe(numbers.at(-1));
    }
  }

  await button(dialog, 'Advanced').click();
  for (const [name, label] of tabs) {
    await tab(name).click();
    await field(advanced, label).fill('a=b');
    await expect(field(advanced, label)).toHaveAttribute('aria-invalid', 'true');
    await tab('Excludes').click();
    await expect(tab(name)).toHaveAccessibleName(/invalid value/);
    await expect(ok).toBeDisabled();
    await expect(apply).toBeDisabled();
    await tab(name).click();
    await field(advanced, label).fill('11');
    await apply.click();
    await expect(apply).toBeDisabled();
  }
  await fillEveryTab('22');
  await button(advanced, 'Cancel').click();
  expectSaved(11);

  await button(dialog, 'Advanced').click();
  await tab('Default Files').click();
  await row(advanced, 'Root').click();
  await button(advanced, 'index.php').click();
  await button(advanced, 'Remove').click();
  await tab('Inferences').click();
  await field(advanced, 'Cookie name').fill('_ga');
  await button(group(advanced, 'Custom cookies'), 'Add').click();
  await field(advanced, "The site's own domains").fill('Example.com; *.example.net');
  await advanced.getByLabel('Use usernames for inferences').uncheck();
  await tab('Log Files').click();
  await choose(advanced, 'If overlap is detected', 'Stop all imports');
  await tab('Query Strings').click();
  await button(advanced.getByRole('region', { name: 'Named parameters' }), 'Add').click();
  await field(winnow.dialog('Add Query Parameter'), 'Name').fill('q');
  await winnow.page.keyboard.press('Enter');
  await fillEveryTab('33');
  await ok.click();
  await expect(advanced).toBeHidden();
  expectSaved(11, 33);
  expect(saved()).toMatchObject({
    indexFiles: expect.not.arrayContaining(['index.php']),
    customCookies: ['_ga'],
    siteDomains: ['example.com', 'example.net'],
    useUserNames: false,
    overlapAction: 'stopAll',
  });
  expect(winnow.cli('app', 'list')).toContain('truncated');
  expect(JSON.parse(winnow.cli('parameter', 'list', '--json'))).toMatchObject([{ name: 'q' }]);
});

test('web servers are added, read from IIS, edited and removed', async ({ winnow }) => {
  const { page } = winnow;
  const servers = page.getByRole('region', { name: 'Web servers' });
  const saved = () => JSON.parse(winnow.cli('server', 'list', '--json'));
  await addSite(winnow, 'Store');
  await winnow.goTo('Site');
  await choose(page.locator('body'), 'First day of the week', 'Monday');

  await button(servers, 'Add').click();
  const adding = winnow.dialog('Add Web Server');
  await field(adding, 'Log code page').fill('99');
  await expect(adding).toContainText('not a known code page');
  await field(adding, 'Name').fill('Edge');
  await expect(button(adding, 'OK')).toBeDisabled();
  await field(adding, 'Log code page').fill('1252');
  await field(adding, 'Bindings').fill('https/*:443:a.example\nhttp/[::1]:8080:');
  await winnow.answerFileDialogs(winnow.folder);
  await button(adding, 'Browse').click();
  await expect(field(adding, 'Log folder')).toHaveValue(winnow.folder);
  await button(adding, 'OK').click();
  await row(servers, 'Edge').dblclick();
  await field(winnow.dialog('Edit Web Server'), 'Machine').fill('WEB1');
  await page.keyboard.press('Enter');
  await expect(row(servers, 'Edge')).toContainText('WEB1');
  expect(saved()).toMatchObject([{ logCodePage: 'windows-1252', bindings: [{ port: 443 }, { address: '::1' }] }]);

  const iis = winnow.dialog('Read from IIS');
  await winnow.answerFileDialogs(winnow.writeFile('broken.config', applicationHost().replace(IIS_PASSWORD, '$&<')));
  await button(servers, 'Read from IIS').click();
  await expect(iis).toContainText('line 5');
  await expect(iis).not.toContainText(IIS_PASSWORD);
  await button(iis, 'Close').click();
  await winnow.answerFileDialogs(winnow.writeFile('applicationHost.config', applicationHost()));
  for (const outcome of ['Added the server "Storefront"', 'Nothing has changed']) {
    await button(servers, 'Read from IIS').click();
    await row(iis, 'Storefront').click();
    await expect(iis).toContainText('net.tcp are left out');
    await button(iis, 'OK').click();
    await expect(iis).toContainText(outcome);
    await button(iis, 'Close').click();
  }
  await expect(row(page, '/shop')).toBeVisible();

  await row(servers, 'Edge').click();
  await page.keyboard.press('Delete');
  await expect(winnow.dialog('Remove "Edge"?')).toContainText('imported stays');
  await button(winnow.dialog('Remove "Edge"?'), 'Remove').click();
  await expect.poll(saved).toMatchObject([{ name: 'Storefront' }]);
  expect(winnow.cli('set')).toContain('weekStartDay = 1');
});
