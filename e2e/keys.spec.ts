import { expect } from '@playwright/test';
import { formsTicket, machineKeyElement, testKey } from '../electron/core/testing/tickets.ts';
import { addSite, button, choose, field, openImport, row } from './steps.ts';
import { test } from './winnow.ts';

const KEY = testKey('live');
const AGENT = 'Mozilla/5.0+(X11;+Linux+x86_64;+rv:141.0)+Gecko/20100101+Firefox/141.0';

test('a key is drafted, tested and saved, and then opens the tickets of a past import', async ({ winnow }) => {
  const ticket = formsTicket(KEY, 'U1');
  const hits = [`- .SHOP=${ticket}`, `- .SHOP=${formsTicket(KEY, 'u1')}`, '- MSCSAuth=A1', 'MSCSAuth=B2 -', '- -'];
  const log = winnow.writeFile(
    'shop.log',
    '#Fields: date time c-ip cs-method cs-uri-stem sc-status cs(User-Agent) cs-uri-query cs(Cookie)\n' +
      hits.map((hit, at) => `2026-03-02 09:00:0${at} 192.0.2.${at} GET / 200 ${AGENT} ${hit}\n`).join(''),
  );
  await addSite(winnow, 'Shop');
  const importing = await openImport(winnow, log);
  await button(importing, 'Import').click();
  await expect(importing).toContainText('No key opened 2 distinct tickets, in 2 requests');
  await expect(importing).toContainText('VisitsByUser will be empty');
  await button(importing, 'Close').click();

  await openImport(winnow);
  const advanced = winnow.dialog('Advanced Web Log Import Properties');
  const ring = advanced.getByRole('region', { name: 'Key ring' });
  const adding = winnow.dialog('Add Key');
  async function startAdding() {
    await button(importing, 'Advanced').click();
    await advanced.getByRole('tab', { name: 'Inferences' }).click();
    await expect(ring).toContainText('No keys.');
    await button(ring, 'Add').click();
  }

  await startAdding();
  await field(adding, 'Key').fill('<machineKey validationKey="AutoGenerate,IsolateApps" />');
  await expect(adding).toContainText('the server made a key of its own');
  await expect(button(adding, 'OK')).toBeDisabled();
  await choose(adding, 'Kind', 'JWE direct key');
  await field(adding, 'Key').fill(KEY.decryptionKey);
  await button(adding, 'OK').click();
  await expect(row(ring, 'Key 1')).toContainText('JWE, sub');
  await button(advanced, 'Cancel').click();

  await startAdding();
  await field(adding, 'Key').fill(`<system.web><forms name=".SHOP" />${machineKeyElement(KEY)}</system.web>`);
  await expect(field(adding, 'Cookie that holds the ticket')).toHaveValue('.SHOP');
  await button(adding, 'OK').click();
  await expect(field(advanced, 'Ticket cookie names')).toHaveValue(/MSCSAuth.*\.SHOP/);
  await row(ring, 'Key 1').dblclick();
  await field(winnow.dialog('Edit Key'), 'Label').fill('Live');
  await winnow.page.keyboard.press('Enter');
  await expect(row(ring, 'Live')).toBeVisible();

  await button(ring, 'Test a cookie').click();
  const testing = winnow.dialog('Test a Cookie');
  await field(testing, 'Cookie').fill(formsTicket(testKey('other'), 'u1'));
  await expect(testing).toContainText('No key opens it.');
  await field(testing, 'Cookie').fill(`.SHOP=${ticket}`);
  await expect(testing).toContainText('The user ID is u1.');
  await button(testing, 'Close').click();
  expect(JSON.parse(winnow.cli('key', 'list', '--json'))).toEqual([]);

  await button(advanced, 'Apply').click();
  const reapply = winnow.dialog('Apply current rules to past imports');
  await button(reapply, 'Apply').click();
  await expect(reapply).toContainText('4 requests had a ticket, and 2 named a registered user.');
  await button(reapply, 'Close').click();
  await expect(button(advanced, 'Apply')).toBeDisabled();
  expect(winnow.sql('SELECT RegisteredUserID AS id FROM VisitInfo WHERE CountOfRequest = 2')).toEqual([{ id: 'u1' }]);

  await row(ring, 'Live').click();
  await winnow.page.keyboard.press('Delete');
  await button(advanced, 'OK').click();
  await expect(advanced).toBeHidden();
  expect(JSON.parse(winnow.cli('key', 'list', '--json'))).toEqual([]);
});
