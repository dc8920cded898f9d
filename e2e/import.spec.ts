import { expect } from '@playwright/test';
import { longLog, SHOP_LOG } from './logs.ts';
import { addSite, button, choose, expectCounts, field, group, openImport, row } from './steps.ts';
import { test } from './winnow.ts';

test('exclusions set in the dialogs decide an import, whose result outlasts a restart', async ({ winnow }) => {
  const { page } = winnow;
  await addSite(winnow, 'Store', 'Asia/Tokyo');
  await winnow.goTo('Site');
  for (const name of ['Shop', 'Blog']) {
    await button(page.getByRole('region', { name: 'Applications' }), 'Add').click();
    const application = winnow.dialog('Add Application');
    await field(application, 'Name').fill(name);
    await field(application, 'Virtual root').fill(`/${name.toLowerCase()}`);
    await page.keyboard.press('Enter');
    await expect(row(page, name)).toBeVisible();
  }

  await winnow.goTo('Crawlers');
  await page.getByRole('searchbox').fill('googlebot');
  await row(page, 'Googlebot').click();
  await button(page, 'Restore').click();
  await expect(row(page, 'Googlebot')).toContainText('Restored');

  const dialog = await openImport(winnow, winnow.writeFile('shop.log', SHOP_LOG));
  await expect(row(dialog, 'shop.log')).toContainText(/W3C.*2026-03-02 19:00 – 20:00.*New/);
  await field(dialog, 'Description').fill('March <b>logs</b>');
  await button(dialog, 'Advanced').click();
  const advanced = winnow.dialog('Advanced Web Log Import Properties');
  await button(advanced, 'Add').click();
  const excludes = winnow.dialog('Excludes');
  await choose(excludes, 'Select exclude category', 'File expressions');
  await field(excludes, 'Name').fill('/Examples');
  await excludes.getByLabel('Selected applications within a site').check();
  await excludes.getByRole('checkbox', { name: 'Shop' }).check();
  await button(excludes, 'OK').click();
  await expect(row(advanced, '/Examples')).toContainText('Shop');
  await choose(advanced, 'Exclude Type', 'File types');
  await row(advanced, '.gif').click();
  await button(advanced, 'Remove').click();
  await button(advanced, 'OK').click();

  // So short an import can end between two looks, so the page watches for the bar itself.
  const watch = await page.evaluateHandle(() => {
    const seen = { progress: false };
    new MutationObserver(() => {
      seen.progress ||= document.querySelector('[aria-label="Import progress"]') !== null;
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await button(dialog, 'Import').click();
  const counts = {
    'Lines read': 13,
    Requests: 7,
    Visits: 4,
    Users: 3,
    'File expressions': 1,
    'File types': 1,
    Crawlers: 1,
    'Errors and redirects': 1,
    'Other methods': 1,
    Malformed: 1,
  };
  await expectCounts(dialog, counts);
  expect(await watch.jsonValue()).toEqual({ progress: true });
  await expect(group(dialog, 'Bytes sent')).toContainText('Not logged');
  for (const [outcome, detail] of Object.entries({ 'File expressions': '/Examples', Malformed: 'shop.log, line 13' })) {
    await group(dialog, outcome).getByRole('button').click();
    await expect(group(dialog, outcome)).toContainText(detail);
  }

  function expectWarehouse() {
    expect(
      winnow.sql(`SELECT Application || ' ' || lower(Path) AS hit FROM RequestLog ORDER BY Time`).map(({ hit }) => hit),
    ).toEqual([
      'Shop /shop/cart.aspx',
      'Blog /blog/examples/a.htm',
      'Shop /shop/examples2/a.htm',
      'Root /logo.gif',
      'Blog /blog/post.htm',
      'Blog /blog/post.htm',
      'Root /about.htm',
    ]);
    const totals = `SELECT (SELECT count(*) FROM VisitInfo) AS visits, (SELECT count(*) FROM LogUser) AS users,
      (SELECT sum(HitsCount) FROM HitsByHour) AS hits`;
    expect(winnow.sql(totals)).toEqual([{ visits: 4, users: 3, hits: 12 }]);
  }
  expectWarehouse();

  await winnow.restart();
  await expectCounts(winnow.page, { Hits: 12, Requests: 7, Visits: 4, Users: 3 });
  await winnow.goTo('Excludes');
  await expect(row(winnow.page, '/Examples').getByRole('gridcell').last()).toHaveText('1');
  await winnow.goTo('Imports');
  await row(winnow.page, 'March <b>logs</b>').click();
  await expectCounts(winnow.page, counts);

  const again = await openImport(winnow, winnow.writeFile('copy.log', SHOP_LOG));
  await expect(row(again, 'copy.log')).toContainText('Imported');
  await button(again, 'Import').click();
  await expect(again).toContainText('no new lines');
  expectWarehouse();
});

test("the sample gives a result in two clicks, and stays apart from the admin's own logs", async ({ winnow }) => {
  await button(winnow.page, 'Try the sample logs').click();
  const dialog = winnow.dialog('Import Web Server Logs');
  await button(dialog, 'Import').click();
  await expect(dialog).toContainText('Completed');
  const [{ requests }] = winnow.sql(`SELECT count(*) AS requests FROM RequestLog WHERE SiteName = 'Sample site'`);
  expect(requests).toBeGreaterThan(100);
  await expectCounts(dialog, { Requests: Number(requests) });
  await winnow.page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();

  await winnow.dropFiles(winnow.writeFile('shop.log', SHOP_LOG));
  await expect(row(dialog, 'shop.log')).toBeVisible();
  await expect(dialog.getByRole('combobox', { name: 'Site name' })).toHaveText('My site');
});

test('a cancelled import is finished by the next', async ({ winnow }) => {
  const lines = 1_000_000;
  const log = winnow.writeFile('long.log', longLog(lines));
  const dialog = await openImport(winnow, log);
  await button(dialog, 'Import').click();
  await expect(group(dialog, 'Lines a second')).toBeVisible();
  // A bar that glides would be painted all the while.
  await expect(dialog.getByRole('progressbar').locator('*')).toHaveCSS('transition-property', 'none');
  await button(dialog, 'Run in background').click();
  await winnow.page.getByRole('button', { name: 'Web server log import' }).click();
  await button(dialog, 'Cancel').click();
  await expect(dialog).toContainText('Cancelled');
  const stored = () => winnow.sql('SELECT count(*) AS requests FROM RequestLog')[0].requests;
  expect(stored()).toBeLessThan(lines);
  await button(dialog, 'Close').click();

  await openImport(winnow, log);
  await button(dialog, 'Import').click();
  await expect(dialog).toContainText('Completed', { timeout: 60_000 });
  expect(stored()).toBe(lines);
});

test('bad files are named, unticked ones are left out, and the rest is imported', async ({ winnow }) => {
  await winnow.answerFileDialogs(
    winnow.writeFile(
      'photo.log',
      Uint8Array.from({ length: 4096 }, (_, n) => (n * 37) % 256),
    ),
    winnow.writeFile('notes.txt', 'Things to do\nRenew the certificate\n'),
    `${winnow.folder}/gone.log`,
    winnow.writeFile('shop.log', SHOP_LOG),
    winnow.writeFile('unticked.log', longLog(5)),
  );
  await button(winnow.page, 'Choose files').click();
  const dialog = winnow.dialog('Import Web Server Logs');
  await row(dialog, 'unticked.log').getByRole('checkbox').uncheck();
  await expect(dialog.getByRole('alert')).toContainText('gone.log');
  await expect(dialog.getByText('Unreadable', { exact: true })).toHaveCount(3);
  await button(dialog, 'Import').click();
  await expect(dialog).toContainText('Partly failed');
  for (const name of ['photo.log', 'notes.txt', 'gone.log']) {
    await expect(dialog.getByRole('alert').first()).toContainText(name);
  }
  await expectCounts(dialog, { 'Lines read': 13, Requests: 6 });
});
