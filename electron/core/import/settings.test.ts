import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import { applicationSchema, queryParameterSchema, serverSchema } from '../../../shared/site.ts';
import { DEFAULT_SERVER, parseBinding } from '../../../shared/topology.ts';
import { combined, GOOGLEBOT, NINE, TestSite, w3c } from '../testing/logs.ts';

interface Case {
  /** Imported one after the other. */
  logs: (string | Uint8Array)[];
  sql: string;
  /** Other fields that both runs share. */
  given?: object;
  to: unknown;
  before: unknown[];
  after: unknown[];
}

const column = (name, table = 'RequestLog') => `SELECT ${name} FROM ${table} ORDER BY 1`;
const OUTCOME = column('Outcome', 'HitsByOutcome');
const PATH = column('Path');
const IDENTIFIED = column('IdentifiedBy');
const VISITS = column('CountOfRequest', 'VisitInfo');
const REGISTERED = column('RegisteredUserID', 'VisitInfo');
const VALUES = column(`Name || '=' || Value`, 'QueryStringValue');

const log = (...hits) => [w3c(hits)];
const change = (to, logs, sql, before, after, given = {}): Case => ({ to, logs, sql, before, after, given });
const LATER = { time: NINE + 600 };
const REFERRED = log({}, { ...LATER, referrer: 'https://pay.example.net/done' });
const PROXIED = [
  '#Fields: date time c-ip cs-uri-stem X-Forwarded-For\n2026-03-02 09:00:00 10.0.0.1 / 8.8.8.8,9.9.9.9\n',
];
const LOCAL_TIME = ['#Fields: date-local time-local c-ip cs-uri-stem\n2026-03-02 09:00:00 192.0.2.1 /\n'];
const HOME = log({ path: '/a/Home.aspx' });

// Each is: the new value, the logs, the question, its answer before, and its answer after.
const SETTINGS: Record<string, Case> = {
  excludeCrawlers: change(false, log({ agent: GOOGLEBOT }), OUTCOME, ['crawler'], ['request']),
  visitTimeoutMinutes: change(9, log({}, LATER), VISITS, [2], [1, 1]),
  useTicketCookies: change(false, log({ cookie: 'MSCSAuth=abc' }), IDENTIFIED, ['cookie'], ['ipAndAgent']),
  useCustomCookies: change(false, log({ cookie: 'id=1' }), IDENTIFIED, ['cookie'], ['ipAndAgent'], {
    customCookies: ['id'],
  }),
  customCookies: change(['id'], log({ cookie: 'id=1' }, { cookie: 'id=2' }), VISITS, [2], [1, 1]),
  useUserNames: change(false, log({ userName: 'u1' }), IDENTIFIED, ['userName'], ['ipAndAgent']),
  whenImportIsComplete: change('close', [...log({}), ...log(LATER)], VISITS, [2], [1, 1]),
  queryWithPage: change(true, log({ path: '/item', query: 'id=1' }), PATH, ['/item'], ['/item?id=1']),
  timeZone: change('Asia/Kolkata', LOCAL_TIME, column('Time'), ['2026-03-02 09:00:00'], ['2026-03-02 03:30:00']),
  goodStatusCodes: change([206], log({ status: 206 }), OUTCOME, ['status'], ['request']),
  goodMethods: change(['HEAD'], log({ method: 'HEAD' }), OUTCOME, ['method'], ['request']),
  ticketCookies: change(['.ASPXAUTH'], log({ cookie: '.ASPXAUTH=abc' }), IDENTIFIED, ['ipAndAgent'], ['cookie']),
  ticketEncoding: change('plain', log({ cookie: 'MSCSAuth=%7BU1%7D' }), REGISTERED, [null], ['u1']),
  trustQueryTickets: change(true, log({ query: 'MSCSAuth=u1' }), REGISTERED, [null], ['u1'], {
    ticketEncoding: 'plain',
  }),
  externalReferrerStartsVisit: change(true, REFERRED, VISITS, [2], [1, 1]),
  siteDomains: change(['example.net'], REFERRED, VISITS, [1, 1], [2], { externalReferrerStartsVisit: true }),
  clientAddressField: change('X-Forwarded-For', PROXIED, column('ClientHost'), ['10.0.0.1'], ['8.8.8.8']),
  clientAddressPick: change('last', PROXIED, column('ClientHost'), ['8.8.8.8'], ['9.9.9.9'], {
    clientAddressField: 'X-Forwarded-For',
  }),
  maskedParameters: change(['pin'], log({ query: 'pin=1234' }), column('Query'), ['pin=1234'], ['pin=***']),
  indexFiles: change(['home.aspx'], HOME, column('lower(Path)'), ['/a/home.aspx'], ['/a/']),
};

const APPLICATION: Record<string, Case> = {
  name: change('Store', log({ path: '/shop/a' }), column('Application'), ['Shop'], ['Store']),
  root: change('/store', log({ path: '/shop/a' }, { path: '/store/b' }), PATH, ['/shop/a'], ['/store/b']),
  host: change(
    'b.example',
    log({ path: '/shop/a' }, { path: '/shop/b', host: 'b.example' }),
    PATH,
    ['/shop/a', '/shop/b'],
    ['/shop/b'],
  ),
  truncateTopDirectory: change(true, log({ path: '/shop/a' }), PATH, ['/shop/a'], ['/a']),
};

const SERVER: Record<string, Case> = {
  logType: change(
    'ncsa',
    [...log({ path: '/w3c' }), combined([{ path: '/ncsa' }])],
    PATH,
    ['/ncsa', '/w3c'],
    ['/ncsa'],
  ),
  logCodePage: change('1252', [Buffer.from(w3c([{ path: '/café' }]), 'latin1')], PATH, ['/caf\ufffd'], ['/café']),
  urlCodePage: change('932', log({ path: '/%82%A0' }), PATH, ['/\ufffd\ufffd'], ['/あ']),
  bindings: change(
    [parseBinding('https/*:443:*.example.com')],
    log({ path: '/a' }, { path: '/b', port: 80 }, { path: '/c', host: 'example.org' }),
    PATH,
    ['/a', '/b', '/c'],
    ['/a'],
  ),
  indexFiles: SETTINGS.indexFiles,
  localDomain: change(
    'example.net',
    REFERRED,
    column('Referrer'),
    [null, 'pay.example.net/done'],
    [null, 'pay.example.net'],
  ),
};

const PARAMETER: Record<string, Case> = {
  name: change('size', log({ query: 'color=red&Size=9' }), VALUES, ['color=red'], ['size=9']),
  multiValued: change(
    true,
    log({ query: 'color=red&color=blue,tan' }),
    VALUES,
    ['color=red'],
    ['color=blue', 'color=red', 'color=tan'],
  ),
};

const ROOT = { name: 'Root', root: '/', host: '', truncateTopDirectory: false };
const SHOP = { ...ROOT, name: 'Shop', root: '/shop' };
const COLOR = { name: 'color', multiValued: false, applicationIds: null };

const GROUPS = [
  {
    kind: 'setting',
    cases: SETTINGS,
    keys: Object.keys(DEFAULT_SETTINGS),
    patch: (settings) => ({ settings }),
    // These need overlapping, locked or custom-format files, or shape reports and not imports.
    exempt: ['overlapAction', 'overlapMinutes', 'retryCount', 'retryExhaustAction', 'logFormat', 'weekStartDay'],
  },
  {
    kind: 'application',
    cases: APPLICATION,
    keys: Object.keys(applicationSchema.shape),
    patch: (fields) => ({ applications: [{ ...SHOP, ...fields }] }),
    exempt: ['id'],
  },
  {
    kind: 'server',
    cases: SERVER,
    keys: Object.keys(serverSchema.shape),
    patch: (fields) => ({ servers: [{ ...DEFAULT_SERVER, name: 'Web', ...fields }] }),
    // The name and machine only label a server. The log folder has its own test below.
    exempt: ['id', 'name', 'machine', 'logDirectory'],
  },
  {
    kind: 'query parameter',
    cases: PARAMETER,
    keys: Object.keys(queryParameterSchema.shape),
    patch: (fields) => ({ queryParameters: [{ ...COLOR, ...fields }] }),
    // The scope has its own test below.
    exempt: ['applicationIds'],
  },
];

for (const { kind, cases, keys, patch, exempt } of GROUPS) {
  test(`every ${kind} key has a case or an exemption`, () => {
    expect([...Object.keys(cases), ...exempt].toSorted()).toEqual(keys.toSorted());
  });

  test.each(Object.entries(cases))(
    `${kind}: %s changes the result`,
    async (key, { logs, sql, given, to, before, after }) => {
      async function answer(fields) {
        const site = await TestSite.create(patch(fields));
        for (const content of logs) await site.import(content);
        return site.values(sql);
      }
      expect(before).not.toEqual(after);
      expect(await answer(given)).toEqual(before);
      expect(await answer({ ...given, [key]: to })).toEqual(after);
    },
  );
}

test("a server's log folder decides what is imported, and with which code page", async () => {
  const site = await TestSite.create();
  const server = (name, urlCodePage) => ({
    ...DEFAULT_SERVER,
    name,
    urlCodePage,
    logDirectory: join(site.directory, name),
  });
  site.write('a/1.log', w3c([{ path: '/a%E9' }]));
  site.write('b/1.log', w3c([{ path: '/b%E9' }]));
  await site.save({ servers: [server('a', '1252')] });
  await site.importPaths([]);
  expect(site.values(PATH)).toEqual(['/aé']);
  await site.save({ servers: [...site.config.servers, server('b', '1251')] });
  await site.importPaths([]);
  expect(site.values(PATH)).toEqual(['/aé', '/bй']);
});

test.each([false, true])('a query parameter keeps to its applications (multi-valued: %s)', async (multiValued) => {
  const site = await TestSite.create({ applications: [ROOT, SHOP] });
  await site.save({ queryParameters: [{ ...COLOR, multiValued, applicationIds: [site.config.applications[1].id] }] });
  await site.import(w3c([{ query: 'color=red' }, { path: '/shop', query: 'color=blue' }]));
  expect(site.values(VALUES)).toEqual(['color=blue']);
});

test('removing an application, a server or a query parameter loses no imported data', async () => {
  const servers = [{ ...DEFAULT_SERVER, name: 'Web' }];
  const site = await TestSite.create({ applications: [ROOT, SHOP], servers, queryParameters: [COLOR] });
  const content = w3c([{}, { path: '/shop/a', query: 'color=red' }, { path: '/shop/a.gif' }]);
  await site.import(content);
  const views = ['RequestLog', 'VisitInfo', 'LogUser', 'HitsByHour', 'HitsByOutcome', 'QueryStringValue'];
  const everything = () => views.map((view) => site.rows(`SELECT * FROM ${view}`));
  const imported = everything();
  await site.save({ applications: site.config.applications.slice(0, 1), servers: [], queryParameters: [] });
  expect((await site.import(content)).lines).toBe(0);
  expect(everything()).toEqual(imported);
  expect(site.values(column('Application'))).toEqual(['Root', 'Shop']);
});
