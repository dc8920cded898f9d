import { expect } from '@playwright/test';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { longLog, SHOP_LOG } from './logs.ts';
import { addSite, button, expectCounts, field, openImport, row } from './steps.ts';
import { test, type Winnow } from './winnow.ts';

function addLogFolder(winnow: Winnow, site: string, logs: Record<string, string>) {
  const folder = join(winnow.folder, site);
  mkdirSync(folder);
  for (const [name, text] of Object.entries(logs)) writeFileSync(join(folder, name), text);
  winnow.cli('server', 'add', 'web1', '--site', site, '--log-directory', folder);
}

test('synchronization shows its changes first, and settings move between sites', async ({ winnow }) => {
  const { page } = winnow;
  await addSite(winnow, 'Shop');
  winnow.cli('set', 'visitTimeoutMinutes', '20');
  const crawlerFile = join(winnow.workspace, 'Crawler.ini');
  writeFileSync(crawlerFile, '[Monitoring]\nAcmeProbe\n');
  await winnow.clickMenu('Configuration synchronization');
  const sync = winnow.dialog('Configuration synchronization');
  await expect(sync.getByRole('alert')).toContainText('Crawler.ini, line 2');
  await expect(button(sync, 'Synchronize')).toBeDisabled();
  rmSync(crawlerFile);
  await button(sync, 'Check again').click();
  const printed = winnow.cli('sync', '--dry-run').trim().split('\n  ').slice(1);
  await expect(sync.getByRole('listitem')).toHaveText(printed);
  await expect(sync).toContainText('from 30 to 20');
  await button(sync, 'Synchronize').click();
  await expect(sync).toBeHidden();
  expect(winnow.sql('SELECT VisitTimeOut FROM Site')).toEqual([{ VisitTimeOut: 20 }]);

  const file = join(winnow.folder, 'settings.json');
  const unpicked = await page.evaluate(`winnow.request('settingsFile.export', ${JSON.stringify({ siteId: 1, file })})`);
  expect(unpicked).toEqual({ ok: false, message: 'Choose the file in a file dialog first.' });
  await winnow.answerFileDialogs(file);
  await winnow.clickMenu('Export Site Settings');
  await expect(page.getByText('were exported')).toBeVisible();
  await addSite(winnow, 'Blog');
  await winnow.clickMenu('Load Site Settings');
  const load = winnow.dialog('Load Site Settings');
  await expect(load.getByRole('listitem')).toHaveText([/from 30 to 20/]);
  await button(load, 'Replace').click();
  await expect(load).toBeHidden();
  expect(winnow.cli('set', '--site', 'Blog')).toContain('visitTimeoutMinutes = 20');
});

test('imports by range, for several sites, and of everything new', async ({ winnow }) => {
  const { page } = winnow;
  await addSite(winnow, 'Blog', 'Asia/Tokyo');
  await addSite(winnow, 'Shop', 'Asia/Tokyo');
  const dialog = await openImport(winnow);
  await dialog.getByLabel('All logs since last import').check();
  await expect(dialog.getByRole('alert')).toContainText('"Shop" has no log folder');
  await expect(button(dialog, 'Import')).toBeDisabled();
  await button(dialog, 'Open the Site page').click();
  await expect(page.getByRole('heading', { name: 'Site', exact: true })).toBeVisible();

  addLogFolder(winnow, 'Shop', { 'shop.log': SHOP_LOG, 'april.log': longLog(3).replaceAll('-03-', '-04-') });
  addLogFolder(winnow, 'Blog', { 'blog.log': longLog(5), 'unticked.log': longLog(2).replaceAll('page', 'other') });
  await openImport(winnow);
  await dialog.getByRole('combobox', { name: 'Site name' }).click();
  await page.getByRole('option', { name: 'Blog' }).click();
  await page.keyboard.press('Escape');
  await dialog.getByLabel('Logs by date/time range').check();
  await field(dialog, 'To').fill('2/3/2026');
  await field(dialog, 'To').blur();
  await expect(dialog).toContainText('is not a date or time');
  await field(dialog, 'To').fill('2026-03-02 19:01');
  await expect(dialog).toContainText('1 file outside the range');
  await dialog.getByRole('checkbox', { name: 'unticked.log' }).uncheck();
  await button(dialog, 'Import').click();
  await expectCounts(dialog, { Requests: 6 });
  await button(dialog, 'Close').click();

  await openImport(winnow);
  await dialog.getByLabel('Data Warehouse level').check();
  await expect(dialog).toContainText('1 file already imported');
  await button(dialog, 'Import').click();
  await expect(dialog).toContainText('Completed');
  expect(winnow.sql('SELECT SiteName, count(*) AS requests FROM RequestLog GROUP BY 1 ORDER BY 1')).toEqual([
    { SiteName: 'Blog', requests: 7 },
    { SiteName: 'Shop', requests: 9 },
  ]);
});

test('a package is saved, reopened and run', async ({ winnow }) => {
  await addSite(winnow, 'Shop');
  const log = winnow.writeFile('shop.log', SHOP_LOG);
  const file = join(winnow.folder, 'nightly.json');
  await winnow.clickMenu('New Package');
  let dialog = winnow.dialog('Package');
  await field(dialog, 'Name').fill('Nightly');
  await button(dialog, 'Add task').click();
  await winnow.page.getByRole('menuitem', { name: 'Web server log import' }).click();
  const form = winnow.dialog('Import Web Server Logs');
  await form.getByLabel('Chosen files and folders').check();
  await winnow.answerFileDialogs(log);
  await button(form, 'Add files').click();
  await field(form, 'From').fill('2026-03-02 10:30');
  await button(form, 'OK').click();
  await button(dialog, 'Add task').click();
  await winnow.page.getByRole('menuitem', { name: 'Configuration synchronization' }).click();
  await button(dialog, 'Move up').click();
  await button(dialog, 'Close').click();
  await button(winnow.dialog('Discard the changes?'), 'Cancel').click();
  await winnow.answerFileDialogs(file);
  await winnow.clickMenu('Save Package');
  await expect(dialog).toContainText(`Saved as ${file}`);
  expect(JSON.parse(readFileSync(file, 'utf8')).tasks).toEqual([
    { task: 'synchronize' },
    { task: 'importLogs', sites: ['Shop'], paths: [log], from: '2026-03-02 10:30' },
  ]);

  await winnow.restart();
  await winnow.answerFileDialogs(file);
  await winnow.clickMenu('Open Package');
  dialog = winnow.dialog('Package');
  const tasks = dialog.getByRole('option');
  await tasks.last().dblclick();
  const reopened = winnow.dialog('Import Web Server Logs');
  await expect(field(reopened, 'From')).toHaveValue('2026-03-02 10:30');
  await expect(row(reopened, 'shop.log')).toBeVisible();
  await button(reopened, 'OK').click();
  await button(dialog, 'Run').click();
  await expect(tasks).toHaveText([/synchronization.*Completed/, /1 request in 13 lines.*Completed/]);
  expect(winnow.sql('SELECT Path FROM RequestLog')).toEqual([{ Path: '/about.htm' }]);
  await button(dialog, 'Details').click();
  const details = winnow.page.getByRole('dialog', { name: /^Import \d/ });
  await expectCounts(details, { 'Lines read': 13 });
  await button(details, 'Close').click();

  writeFileSync(log, longLog(1_000_000).replaceAll('10:00:00', '12:00:00'));
  await button(dialog, 'Run').click();
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await button(dialog, 'Cancel').click();
  await expect(tasks).toHaveText([/Completed/, /Cancelled/]);
  await button(dialog, 'Close').click();
  await expect(dialog).toBeHidden();
});
