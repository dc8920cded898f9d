import { describe, expect, test } from 'vitest';
import type { CsvChoices } from '../../../shared/commerce.ts';
import { TestWorkspace } from '../testing/testWorkspace.ts';

const HEADER = 'OrderID;RegisteredUserID;Date;Total;Currency\n';

async function shop(timeZone = 'UTC') {
  const site = new TestWorkspace();
  const { id: siteId } = await site.call('sites.add', { name: 'Shop', timeZone, classicFileTypes: false });
  const source = (csv: string | Uint8Array) => ({ siteId, path: site.write('in.csv', csv) });
  return {
    site,
    siteId,
    source,
    orders: (csv: string | Uint8Array, choices: CsvChoices = {}) =>
      site.call('commerce.importOrders', { ...source(csv), ...choices }),
    profiles: (csv: string | Uint8Array) => site.call('commerce.importProfiles', source(csv)),
    stored: (columns: string) => site.values(`SELECT concat_ws(' ', ${columns}) FROM OrderGroup ORDER BY OrderID`),
  };
}
const withTotals = (...totals: string[]) =>
  HEADER + totals.map((total, at) => `${at};u;2026-03-01;${total};\n`).join('');
const withDates = (...dates: string[]) => HEADER + dates.map((date, at) => `${at};u;${date};1;\n`).join('');

describe('orders', () => {
  const CLEAN =
    'OrderID,RegisteredUserID,Date,Total,Currency\n1,{ZOË},2026-03-02 14:30,1234.50,EUR\n2,,2026-03-14,-5,eur\n';
  const GERMAN =
    'Bestellnummer;Kundennummer;Datum;Betrag\r\n1;Zoë;02.03.26 14:30;1.234,50 €\r\n2;;14.03.26;-5,00 €\r\n';
  test.each<[string, string | Uint8Array, CsvChoices?]>([
    ['clean', CLEAN],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    ['IDs as decimals, and wide digits', CLEAN.replace(/^\d/gm, '$&.0').replace('1234', '１２３４')],
    ['a declared delimiter', `\ufeffsep=^\n${CLEAN.replaceAll(',', '^')}`],
    ['a title, gaps and totals', `Orders, March;;;\r\n;;;\r\n${GERMAN}\r\nSumme;;;1.229,50 €\r\n`],
    ['Windows-1252', Buffer.from(GERMAN.replaceAll('€', '\x80'), 'latin1'), { codePage: '1252' }],
    [
      'other headings',
      'Total (EUR),Order #,Customer ID,Date,Time\n"1,234.50",1,zoë,3/2/2026,2:30 PM\n(5.00),2,NULL,3/14/2026,',
    ],
    [
      'chosen columns',
      `a,b,c,d,e\n${CLEAN.replace(/.*\n/, '')}`,
      { columns: { orderId: 'a', userId: 'B', date: 'c', total: 'd', currency: 'e' } },
    ],
  ])('%s gives the same rows', async (_name, csv, choices) => {
    const { orders, site } = await shop('Europe/Berlin');
    expect(await orders(csv, choices)).toMatchObject({ added: 2, updated: 0, badRows: [] });
    expect(site.rows('SELECT OrderID, RegisteredUserID, Date, Total, Currency FROM OrderGroup')).toEqual([
      { OrderID: '1', RegisteredUserID: 'zoë', Date: '2026-03-02 13:30:00', Total: 1234.5, Currency: 'EUR' },
      { OrderID: '2', RegisteredUserID: null, Date: '2026-03-13 23:00:00', Total: -5, Currency: 'EUR' },
    ]);
  });

  test('amounts are exact, and keep their currency', async () => {
    const { orders, site } = await shop();
    const totals = [
      '1.234',
      '0.1',
      '14.749999999999998',
      "Fr. 1'200.–",
      '(£3.50)',
      '1,23,456.00 INR',
      '$2',
      '7-',
      '¥5',
    ];
    await orders(withTotals(...totals), { currency: 'cad' });
    expect(site.values(`SELECT Amount || ' ' || Currency FROM StoredOrder`).join()).toBe(
      '12340 CAD,1000 CAD,147500 CAD,12000000 CHF,-35000 GBP,1234560000 INR,20000 CAD,-70000 CAD,50000 ¥',
    );
  });

  test.each([
    '2026-07-04T15:05:00+02:00',
    '2026-07-04 13:05:00.123 UTC',
    'Saturday, July 4th, 2026 9:05 AM',
    '04-Jul-26 09:05',
    '4. Juli 2026 09.05 Uhr',
    '4 de julio de 2026 9:05 a. m.',
    '2026年7月4日 9:05',
    'Sat, 04 Jul 2026 13:05:00 GMT',
    '46207.3784722222',
    '1783170300',
  ])('reads %s', async (date) => {
    const { orders, stored } = await shop('America/New_York');
    await orders(withDates(date));
    expect(stored('Date')).toEqual(['2026-07-04 13:05:00']);
  });

  test.each<[string | Uint8Array, RegExp]>([
    [
      withDates('02/02/2026', '01/02/2026'),
      /Line 3: "01\/02\/2026" could be 2026-02-01 .* or 2026-01-02 .*--date-order/,
    ],
    [withDates('13/02/2026', '02/13/2026', '01/02/2026'), /Line 4.*has both/],
    [withDates('26-01-02', '26-01-15'), /2026-01-02 \(year first\)/],
    [withTotals('5', '1.234'), /Line 3: "1.234" could be 1.234 .* or 1234.00 .*--decimal-mark/],
    [Buffer.from(`${HEADER}1;zoë;2026-03-01;1;`, 'latin1'), /Line 2.*--code-page/],
    ['OrderID,Buyer,Date,Total\n1,a,2026-03-01,1', /Which column holds RegisteredUserID.*--user-column/],
    ['OrderID,User,Date,Total,Total\n1,a,2026-03-01,1,2', /"Total" or "Total \(2\)"/],
    ['1,a,2026-03-01,1\n', /no header row/],
    [`${withTotals('1')}2;"u;2026-03-01;1;\n`, /line 3 has a quotation mark/],
    ['PK\x03\x04\0\0', /not CSV text/],
    ['', /empty/],
  ])('refusal %# stores nothing', async (csv, message) => {
    const { orders, stored } = await shop();
    await expect(orders(csv)).rejects.toThrow(message);
    expect(stored('OrderID')).toEqual([]);
  });

  test('the last row of a long column decides for the first, in the preview too', async () => {
    const { orders, stored, site, source } = await shop();
    const csv = withDates(...Array<string>(12_000).fill('01/02/2026'), '01/13/2026');
    const { questions, rows } = await site.call('commerce.preview', { kind: 'orders', ...source(csv) });
    expect([questions, rows[0]]).toEqual([[], { line: 2, cells: ['0', 'u', '2026-01-02 00:00:00', '1.00', null] }]);
    expect(await orders(csv)).toMatchObject({ added: 12_001 });
    expect(stored('Date')[0]).toBe('2026-01-02 00:00:00');
  });

  test('bad rows are listed by line, and a repeated ID updates', async () => {
    const { orders, stored } = await shop();
    await orders(`${HEADER}a;u;2026-03-01;1;EUR`);
    const rows = [
      'A;"u\n";2026-03-01;2;EUR',
      '1.23E+15;u;2026-03-01;1;EUR',
      'b;u;2026-02-30;1;EUR',
      'c;u;2026-03-01;£1;EUR',
      'd;u;2026-03-01;1;EUR;x',
      'e;u;2026-03-01 10:00 EST;1;EUR',
      'f;u;2026-03-01;1.23456;EUR',
      'g;0;2026-03-01;3;',
      'i;u;2026-03-01;1.5k;',
      'h;u;2026-03-01;1',
    ];
    const result = await orders(HEADER + rows.join('\n'));
    expect(result).toMatchObject({ added: 1, updated: 1, badRowCount: 8 });
    expect(result.badRows.map(({ line }) => line)).toEqual([4, 5, 6, 7, 8, 9, 11, 12]);
    expect(result.badRows[0].reason).toContain('lost its digits');
    expect(stored('OrderID, RegisteredUserID, Total, Currency')).toEqual(['A u 2.0 EUR', 'g 3.0']);
  });

  test('a cancel after rows were written leaves none', async () => {
    const { site, source, stored } = await shop();
    const controller = new AbortController();
    site.workspace.warehouse.function('cancel', () => (controller.abort(), null));
    site.workspace.warehouse.exec('CREATE TEMP TRIGGER Cancel AFTER INSERT ON StoredOrder BEGIN SELECT cancel(); END');
    await expect(
      site.call('commerce.importOrders', source(withTotals('1')), { signal: controller.signal }),
    ).rejects.toThrow('cancelled');
    expect(stored('OrderID')).toEqual([]);
  });
});

test('profiles keep any heading, take no secrets, and update only their columns', async () => {
  const { profiles, site } = await shop();
  const { notes } = await profiles(
    'ID,Email,"x""); DROP TABLE Site;--",SiteID,PasswordHash,Ref,Misc,Passport\n' +
      `{AB},a@example.com,x,7,hunter2,4111 1111 1111 1111,$2b$12$${'a'.repeat(53)},P1\n`,
  );
  expect(notes).toEqual([expect.stringContaining('"PasswordHash", "Ref", "Misc".')]);
  expect(await profiles('User ID;EMAIL;Country\nab;b@example.com;NA\n;c@example.com;GB\n')).toMatchObject({
    added: 0,
    updated: 1,
    badRowCount: 1,
  });
  expect(site.rows('SELECT * FROM RegisteredUser')).toEqual([
    {
      SiteID: 1,
      RegisteredUserID: 'ab',
      Email: 'b@example.com',
      'x"); DROP TABLE Site;--': 'x',
      'SiteID (2)': '7',
      Passport: 'P1',
      Country: 'NA',
    },
  ]);
});

test('a range deletes orders only when asked, and everything deletes profiles too', async () => {
  const { orders, profiles, site, siteId, stored } = await shop();
  await orders(withDates('2026-03-01', '2026-03-02'));
  await profiles('UserID,Email\nu,u@example.com');
  const other = await site.addSite({ name: 'Other' });
  expect(await site.call('deletion.run', { kind: 'everything', siteId: other.id })).toMatchObject({
    orders: 0,
    profiles: 0,
  });
  const range = { kind: 'range', siteId, to: Date.UTC(2026, 2, 2) / 1000 } as const;
  expect(await site.call('deletion.run', range)).toMatchObject({ orders: 0 });
  expect(await site.call('deletion.run', { ...range, withOrders: true })).toMatchObject({ orders: 1, profiles: 0 });
  expect(stored('OrderID')).toEqual(['1']);
  const everything = { kind: 'everything', siteId } as const;
  expect(await site.call('deletion.preview', everything)).toMatchObject({ orders: 1, profiles: 1 });
  await site.call('deletion.run', everything);
  expect(stored('OrderID')).toEqual([]);
  expect(site.values(`SELECT name FROM pragma_table_info('RegisteredUser')`)).toEqual(['SiteID', 'RegisteredUserID']);
});
