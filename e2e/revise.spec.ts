import { expect } from '@playwright/test';
import { rmSync } from 'node:fs';
import { longLog, SHOP_LOG } from './logs.ts';
import { button, choose, expectCounts, field, group, openImport, row } from './steps.ts';
import { test, type Winnow } from './winnow.ts';

const requests = (winnow: Winnow) => winnow.sql('SELECT count(*) AS requests FROM RequestLog')[0].requests;

test('a pasted format is imported, rules are applied again, and data is deleted', async ({ winnow }) => {
  const { page } = winnow;
  const lines = ['03T10:00:00Z|192.0.2.9|GET /a?token=secret', '04T10:00:00Z|192.0.2.9|GET /b'];
  const piped = winnow.writeFile('piped.log', `${lines.map((line) => `2026-03-${line} HTTP/1.1|200\n`).join('')}cut\n`);
  const dialog = await openImport(winnow, piped);
  await button(dialog, 'Paste its format').click();
  const format = winnow.dialog('Custom Log Format');
  await field(format, 'Log format').fill('$remote_addr|$request');
  await expect(format).toContainText('The format has no time');
  await expect(button(format, 'OK')).toBeDisabled();
  await field(format, 'Log format').fill("log_format piped '$time_iso8601|$remote_addr|$request|$status';");
  await expect(format.getByRole('row')).toHaveText([/Client/, /192\.0\.2\.9.*token=\*\*\*200/, /\/b/, /Malformed/]);
  await button(format, 'OK').click();
  await expect(row(dialog, 'piped.log')).toContainText('Pasted format');
  await button(dialog, 'Import').click();
  await expectCounts(dialog, { Requests: 2 });
  await button(dialog, 'Close').click();

  winnow.cli('import', winnow.writeFile('shop.log', SHOP_LOG));
  winnow.cli('exclude', 'add', 'host', '192.0.2.1');
  rmSync(piped);
  await winnow.goTo('Excludes');
  await button(page, 'Apply current rules to past imports').click();
  const reapply = winnow.dialog('Apply current rules to past imports');
  await button(reapply, 'Apply').click();
  await expect(reapply.getByRole('alert').first()).toContainText(piped);
  await expectCounts(reapply, { 'Lines read': 13, Requests: 1 });
  await button(reapply, 'Close').click();

  await winnow.goTo('Imports');
  await expect(page.getByText('what it read at the time')).toBeVisible();
  await button(page, 'Delete import 2').click();
  const deletion = winnow.dialog('Data deletion');
  await expect(deletion).toContainText('12 hits (1 request) from 1 log');
  await button(deletion, 'Delete').click();
  await button(deletion, 'Close').click();
  await expect(row(page, 'shop.log')).toBeHidden();

  await winnow.clickMenu('Data deletion');
  await deletion.getByRole('radio', { name: 'A date range' }).check();
  await field(deletion, 'First day').fill('2026-03-4');
  await expect(button(deletion, 'Delete')).toBeDisabled();
  await field(deletion, 'First day').fill('2026-03-04');
  await expect(deletion).toContainText('1 hit (1 request)');
  await button(deletion, 'Delete').click();
  await expect(deletion).toContainText('Deleted 1 hit');
  await button(deletion, 'Close').click();
  expect(winnow.sql('SELECT Path FROM RequestLog')).toEqual([{ Path: '/a' }]);

  await winnow.clickMenu('New Package');
  await button(page, 'Add task').click();
  await page.getByRole('menuitem', { name: 'Data deletion' }).click();
  await choose(deletion, 'Site name', 'All sites');
  await field(deletion, 'Days to keep').fill('400');
  await button(deletion, 'OK').click();
  await expect(page.getByText('All sites · Data older than 400 days')).toBeVisible();
  await winnow.answerFileDialogs(`${winnow.folder}/trim.json`);
  await winnow.clickMenu('Save Package');
  await expect(() =>
    expect(winnow.cli('package', 'show', `${winnow.folder}/trim.json`)).toContain('400 days'),
  ).toPass();
});

test('closing the window in mid-import leaves whole data, which the next run finishes', async ({ winnow }) => {
  test.slow();
  const lines = 1_000_000;
  const log = winnow.writeFile('long.log', longLog(lines));
  const dialog = await openImport(winnow, log);
  await button(dialog, 'Import').click();
  await expect(group(dialog, 'Lines').getByText(/^[1-9]/)).toBeVisible({ timeout: 30_000 });
  const closed = winnow.app.waitForEvent('close');
  await winnow.app.evaluate(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()));
  await closed;
  const stored = requests(winnow) as number;
  expect(stored).toBeLessThan(lines);
  expect(winnow.sql('SELECT total(HitsCount) AS hits FROM HitsByHour')).toEqual([{ hits: stored }]);
  expect(JSON.parse(winnow.cli('import', log, '--json')).lines).toBe(lines - stored);

  await winnow.launch();
  await winnow.clickMenu('Apply current rules');
  const reapply = winnow.dialog('Apply current rules to past imports');
  await button(reapply, 'Apply').click();
  await expect(reapply.getByRole('progressbar')).toBeVisible();
  await button(reapply, 'Cancel').click();
  await expect(reapply).toContainText('nothing was changed');
  expect(winnow.sql('SELECT count(*) AS visits, sum(CountOfRequest) AS requests FROM VisitInfo')).toEqual([
    { visits: 256 * 256, requests: lines },
  ]);
});
