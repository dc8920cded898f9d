import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NINE, SAFARI, TestSite, w3c } from '../testing/logs.ts';
import { secretRemover } from './credentials.ts';
import { combineKeys, userKey } from './userKey.ts';

/** Each request's way of identification, and its user as a letter. */
async function usersOf(hits, settings = {}) {
  const site = await TestSite.create({ settings });
  await site.import(w3c(hits));
  const rows = site.rows('SELECT IdentifiedBy, UserKey FROM RequestLog');
  const keys = [...new Set(rows.map(({ UserKey }) => UserKey))];
  expect(site.count('LogUser')).toBe(keys.length);
  return rows.map(({ IdentifiedBy, UserKey }) => `${IdentifiedBy} ${'ABCDEFGH'[keys.indexOf(UserKey)]}`);
}

test('a user is the first of ticket, custom cookie, name, address and agent, address', async () => {
  const hits = [
    { cookie: 'visitor=1; MSCSAuth=Z; MSCSProfile=T%2F1', userName: 'kim' },
    { query: 'a=1&mscsprofile=T/1', client: '192.0.2.2', cookie: 'visitor=1' },
    { cookie: 'xMSCSProfile=T/1; visitor=1', userName: 'kim' },
    { cookie: 'visitor=', userName: 'KIM' },
    { userName: 'kim', client: '192.0.2.3' },
    {},
    { client: '::ffff:192.0.2.1' },
    { agent: SAFARI },
    { agent: '-' },
  ];
  expect(await usersOf(hits, { customCookies: ['visitor'] })).toEqual([
    'cookie A',
    'cookie A',
    'cookie B',
    'userName C',
    'userName C',
    'ipAndAgent D',
    'ipAndAgent D',
    'ipAndAgent E',
    'ip F',
  ]);
});

test('a visit ends after more than the timeout, whatever the order of its lines', async () => {
  const site = await TestSite.create();
  const at = (seconds, path) => ({ time: NINE + seconds, path });
  await site.import(w3c([at(3600, '/c'), at(0, '/a'), at(5401, '/d')]));
  expect(site.count('VisitInfo')).toBe(3);
  await site.import(w3c([at(1800, '/b')]));
  expect(
    site.rows('SELECT FirstTimeStamp, Duration, CountOfRequest, EntryPath, ExitPath FROM VisitInfo ORDER BY 1'),
  ).toEqual([
    { FirstTimeStamp: '2026-03-02 09:00:00', Duration: 3600, CountOfRequest: 3, EntryPath: '/a', ExitPath: '/c' },
    { FirstTimeStamp: '2026-03-02 10:30:01', Duration: 0, CountOfRequest: 1, EntryPath: '/d', ExitPath: '/d' },
  ]);
  expect(site.values('SELECT EntryPath FROM RequestLog JOIN VisitInfo USING (VisitNum) ORDER BY Time')).toEqual([
    '/a',
    '/a',
    '/a',
    '/d',
  ]);
});

test('no cookie, session or masked value reaches the workspace', async () => {
  const site = await TestSite.create({
    settings: { customCookies: ['visitor'], queryWithPage: true },
    queryParameters: [{ name: 'token', multiValued: false, applicationIds: null }],
  });
  const hits = [
    { cookie: 'MSCSProfile=SECRET1; other=SECRET2' },
    { cookie: 'visitor=SECRET3', query: 'MSCSAuth=SECRET4&q=boots&Token=SECRET5' },
    {
      path: '/shop/(S(SECRET6)F(SECRET7))/cart;jsessionid=SECRET8',
      referrer: 'https://kim:SECRET9@other.example/a;jsessionid=SECRET10?token=SECRET11',
    },
    { path: '/gone;jsessionid=SECRET12', status: 404 },
    { path: '/broken%3Fpassword=SECRET13' },
  ];
  const result = await site.import(`${w3c(hits)}cut off MSCSAuth=SECRET14\n`);
  expect(site.rows('SELECT Path, Query, Referrer FROM RequestLog').slice(1)).toEqual([
    { Path: '/?q=boots&Token=***', Query: 'q=boots&Token=***', Referrer: null },
    { Path: '/shop/cart', Query: null, Referrer: 'other.example/a' },
    { Path: '/broken?password=***', Query: null, Referrer: null },
  ]);
  const { directory } = site.workspace;
  const stored = readdirSync(directory).filter((name) => name.includes('.db') && !name.endsWith('-shm'));
  expect(
    JSON.stringify(result) + stored.map((name) => readFileSync(join(directory, name), 'latin1')).join(),
  ).not.toMatch(/SECRET\d/i);
});

test.each([
  ['a=1&b=2', 'a=1&b=2'],
  ['pass%77ord=x&mypassword=y', 'pass%77ord=***&mypassword=y'],
  ['next=%2Fa%3Ftoken%3Dx&b=2', 'next=%2Fa%3Ftoken%3D***&b=2'],
  ['next=/a?MSCSAuth=x', 'next=/a?MSCSAuth=***'],
  ['a=1;token=x', 'a=1;token=***'],
  ['a=1&amp;token=x', 'a=1&amp;token=***'],
  ['PHPSESSID=x', 'PHPSESSID=***'],
  ['MSCSAuth=x', ''],
])('the query %s is stored as %s', (query, stored) => {
  expect(secretRemover(['MSCSAuth'], ['password', 'token'])(query)).toBe(stored);
});

test('similar identities get different keys', () => {
  const agents = Array.from({ length: 5 }, (_, index) => userKey(1, 'agent', `Agent/${index}`));
  const keys = new Set();
  for (let index = 0; index < 100_000; index++) {
    const client = userKey(1, 'client', `10.${index >> 16}.${(index >> 8) & 255}.${index & 255}`);
    keys
      .add(client)
      .add(userKey(1, 'ticket', String(index)))
      .add(userKey(2, 'ticket', String(index)))
      .add(userKey(1, 'userName', String(index)));
    for (const agent of agents) keys.add(combineKeys(client, agent));
  }
  expect(keys.size).toBe(900_000);
});

test('a long visit that comes in shuffled parts keeps its ends and the last user to sign in', async () => {
  const site = await TestSite.create({ settings: { ticketEncoding: 'plain' } });
  const signedIn = { 2: 'first', 6: 'second' };
  const hitAt = (index) => ({
    time: NINE + index * 300,
    path: `/${index}`,
    cookie: `MSCSProfile=visitor${signedIn[index] ? `; MSCSAuth=${signedIn[index]}` : ''}`,
  });
  for (const part of [[1, 4, 5, 7, 8, 9], [20, 21], [2], [0, 3], [6, 14]]) await site.import(w3c(part.map(hitAt)));
  expect(site.rows('SELECT Duration, CountOfRequest, EntryPath, ExitPath, RegisteredUserID FROM VisitInfo')).toEqual([
    { Duration: 6300, CountOfRequest: 13, EntryPath: '/0', ExitPath: '/21', RegisteredUserID: 'second' },
  ]);
});
