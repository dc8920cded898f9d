import { expect } from '@playwright/test';
import { join } from 'node:path';
import { addSite, button, choose } from './steps.ts';
import { test } from './winnow.ts';

const ORDERS = `Orders for February;;;
Order No;Buyer;Date;Total
1001;{0F8FAD5B-D9CB-469F-A165-70867728950E};01/02/2026 10:00;1.234,50 €
1002;;03/02/2026 18:30;(5,00 €)
1,23E+15;bob;04/02/2026;9,99 €
Total;;;1.239,49 €
`;

test('orders and profiles are previewed, asked about, imported, packaged and deleted', async ({ winnow }) => {
  const { page } = winnow;
  await addSite(winnow, 'Shop', 'Europe/Berlin');
  const ordersFile = winnow.writeFile('orders.csv', ORDERS);
  await winnow.answerFileDialogs(ordersFile);
  await winnow.clickMenu('Transaction data import');
  const orders = winnow.dialog('Transaction data import');
  await button(orders, 'Choose file…').click();
  await expect(orders).toContainText('Which column holds RegisteredUserID?');
  await choose(orders, 'RegisteredUserID column', 'Buyer');
  await expect(orders).toContainText('Line 3: "01/02/2026 10:00" could be');
  await expect(button(orders, 'Import')).toBeDisabled();
  await choose(orders, 'Date order', 'Day first');
  await expect(orders.getByRole('row').nth(1)).toContainText('2026-02-01 09:00:001234.50EUR');
  await button(orders, 'Import').click();
  await expect(orders).toContainText('Added 2 orders and updated 0. Left out 1 bad row.');
  await expect(orders.getByRole('row').nth(1)).toContainText('5OrderID "1,23E+15" lost its digits');
  await button(orders, 'Close').click();
  expect(winnow.sql('SELECT sum(Total) AS total FROM OrderGroup')).toEqual([{ total: 1229.5 }]);

  await winnow.answerFileDialogs(
    winnow.writeFile('users.csv', Buffer.from('User ID,Name,Password\nbob,Müller,hunter2\n', 'latin1')),
  );
  await winnow.clickMenu('Profile data import');
  const profiles = winnow.dialog('Profile data import');
  await button(profiles, 'Choose file…').click();
  await expect(profiles).toContainText('is not UTF-8');
  await choose(profiles, 'Code page', 'Western (1252)');
  await expect(profiles.getByRole('row')).toHaveText(['LineRegisteredUserIDName', '2bobMüller']);
  await button(profiles, 'Import').click();
  await expect(profiles).toContainText('Added 1 profile');
  await button(profiles, 'Close').click();

  const packageFile = join(winnow.folder, 'nightly.json');
  expect(() => winnow.cli('transactions', ordersFile, '--user-column', 'Buyer')).toThrow(/Line 3.*--date-order/);
  winnow.cli('package', 'new', packageFile);
  winnow.cli(
    'package',
    'add',
    'transactions',
    packageFile,
    ordersFile,
    '--user-column',
    'Buyer',
    '--date-order',
    'dmy',
  );
  expect(winnow.cli('run', packageFile)).toContain('Added 0 orders and updated 2.');

  await winnow.clickMenu('Data deletion');
  const deletion = winnow.dialog('Data deletion');
  await deletion.getByRole('radio', { name: 'Everything' }).check();
  await expect(deletion).toContainText('2 orders and 1 profile');
  await page.keyboard.press('Escape');

  await winnow.answerFileDialogs(packageFile);
  await winnow.clickMenu('Open Package');
  await button(page, 'Edit').click();
  await expect(orders.getByRole('row').nth(1)).toContainText('2026-02-01 09:00:00');
  await button(orders, 'OK').click();
  await expect(orders).toBeHidden();
});
