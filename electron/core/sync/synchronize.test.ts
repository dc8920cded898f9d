import { appendFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Settings } from '../../../shared/settings.ts';
import type { SitePatch } from '../../../shared/site.ts';
import { DEFAULT_SERVER, parseBinding } from '../../../shared/topology.ts';
import { TestWorkspace } from '../testing/testWorkspace.ts';
import { asWriter } from '../warehouse/tasks.ts';
import { listSiteIds, loadSiteRules } from './loadSiteRules.ts';
import { isInSync, synchronizeIfStale } from './synchronize.ts';
import { TABLE_NAMES } from './tables.ts';

/** Each setting with a value that is not its default, its column, and that column's default and changed value. */
const SETTINGS: { [Key in keyof Settings]?: [Settings[Key], string, unknown, unknown] } = {
  whenImportIsComplete: ['close', 'EndImportAction', 1, 2],
  excludeCrawlers: [false, 'IsExcludeSpiders', 1, 0],
  queryWithPage: [true, 'IsSeparateUriAndQueryString', 1, 2],
  useCustomCookies: [false, 'IsUseCookiesForInferences', 1, 0],
  useUserNames: [false, 'IsUseUsernameForInferences', 1, 0],
  useTicketCookies: [false, 'IsUseUPMCookiesForInferences', 1, 0],
  customCookies: [['sid', 'uid'], 'CookieIdentifiers', '', 'sid,uid'],
  overlapAction: ['stopAll', 'OverlapAction', 1, 4],
  overlapMinutes: [7, 'OverlapMins', 1, 7],
  timeZone: ['Europe/Berlin', 'TimeZone', 'UTC', 'Europe/Berlin'],
  visitTimeoutMinutes: [45, 'VisitTimeOut', 30, 45],
  retryCount: [5, 'RetryCount', 3, 5],
  retryExhaustAction: ['stop', 'RetryExhaustAction', 0, 1],
  weekStartDay: [1, 'WeekStartDay', 0, 1],
};

async function synchronized() {
  const t = new TestWorkspace();
  writeFileSync(t.workspace.crawlerFile, '[Search engine]\nZeta = zetabot\nAlpha = alphabot\n');
  const save = async (patch: SitePatch) => {
    const saved = await t.call('sites.save', { siteId: 1, patch });
    await t.call('sync.run', {});
    return saved;
  };
  await t.addSite();
  const site = await save({
    applications: [
      { id: 1, name: 'Root', root: '/', host: '', truncateTopDirectory: false },
      { name: 'Store', root: '/shop', host: 'www.example.com', truncateTopDirectory: true },
    ],
    servers: [
      {
        name: 'Main',
        machine: 'web1',
        logDirectory: 'D:\\logs',
        logType: 'w3c',
        logCodePage: 'windows-1252',
        urlCodePage: 'shift_jis',
        bindings: ['http/10.0.0.1::www.example.com', 'https/*', 'http/[::1]:8080:'].map(parseBinding),
        indexFiles: ['home.htm', 'start.asp'],
        localDomain: 'example.com',
      },
      { ...DEFAULT_SERVER, name: 'Spare' },
    ],
  });
  return { t, site, save };
}

test('Site: each setting is copied, or raised by one', async () => {
  const { t, save } = await synchronized();
  expect(t.rows('SELECT * FROM Site')).toMatchObject([{ SiteID: 1, SiteName: 'Shop', IsAdjustTimeStamps: 0 }]);
  for (const [key, [value, column, before, after]] of Object.entries(SETTINGS)) {
    expect(t.values(`SELECT ${column} FROM Site`), column).toEqual([before]);
    const { settings } = await save({ settings: { [key]: value } });
    expect(t.values(`SELECT ${column} FROM Site`), column).toEqual([after]);
    expect(loadSiteRules(t.workspace.warehouse, 1).settings).toEqual(settings);
  }
});

test('ServerGroup', async () => {
  const { t } = await synchronized();
  expect(t.rows('SELECT * FROM ServerGroup')).toMatchObject([
    {
      varList: 'Main',
      LogFileDir: 'D:\\logs',
      LogFormatID: 1,
      ServerGroupName: 'LDS For web1/Main',
      TimeZone: 25,
      LogFileCodePage: 'windows-1252',
      URLEncodingCodePage: 'shift_jis',
    },
    { ServerGroupName: 'LDS For Spare' },
  ]);
});

test('VirtualServer', async () => {
  const { t } = await synchronized();
  expect(t.rows('SELECT DirIndexes, LocalDomain, VserverName, VserverType FROM VirtualServer')).toEqual([
    { DirIndexes: 'home.htm,start.asp', LocalDomain: 'example.com', VserverName: 'Main on web1', VserverType: 1 },
    { DirIndexes: '', LocalDomain: 'Unknown', VserverName: 'Spare', VserverType: 1 },
  ]);
});

test('ServerBinding', async () => {
  const { t } = await synchronized();
  expect(t.rows('SELECT HostHeaderName, IPAddress, IPPort FROM ServerBinding')).toEqual([
    { HostHeaderName: 'www.example.com', IPAddress: '10.0.0.1', IPPort: 80 },
    { HostHeaderName: '', IPAddress: '', IPPort: 443 },
    { HostHeaderName: '', IPAddress: '::1', IPPort: 8080 },
  ]);
});

test('SiteURL', async () => {
  const { t, save } = await synchronized();
  await save({
    exclusions: [
      { category: 'fileType', name: '.gif', applicationIds: null },
      { category: 'fileExpression', name: '/Examples', applicationIds: [2] },
      { category: 'host', name: 'a.example', applicationIds: null },
      { category: 'host', name: 'b.example', applicationIds: [2] },
    ],
  });
  expect(t.rows('SELECT * FROM SiteURL')).toMatchObject([
    { ExcludeCriteria: '.gif', ExcludeHosts: 'a.example', IsChopTopLevelDir: 0 },
    {
      ExcludeCriteria: '/Examples*.gif',
      ExcludeHosts: 'a.example,b.example',
      IsChopTopLevelDir: 1,
      URL: 'http://www.example.com/shop',
      URLExt: 'http://www.example.com/shop',
    },
  ]);
});

test('URIQuery, SVQStringName, LinkSVQStringName and MVQStringName', async () => {
  const { t, save } = await synchronized();
  const queryParameters = [
    { name: 'q', multiValued: false, applicationIds: null },
    { name: 'sku', multiValued: false, applicationIds: [2] },
    { name: 'tag', multiValued: true, applicationIds: [1] },
  ];
  await save({ queryParameters });
  expect(t.values(`SELECT QueryStringKey || QueryString FROM URIQuery`)).toEqual(['1q', '2sku', '3tag']);
  expect(t.values('SELECT QStringName FROM SVQStringName')).toEqual(['q', 'sku']);
  expect(t.values('SELECT LinkSVQStringName || SiteURLID FROM LinkSVQStringName')).toEqual(['q1', 'q2', 'sku2']);
  expect(t.values('SELECT QStringName FROM MVQStringName')).toEqual(['tag']);
  expect(loadSiteRules(t.workspace.warehouse, 1).queryParameters).toEqual(queryParameters);

  await save({ queryParameters: [{ ...queryParameters[1], multiValued: true }] });
  expect(t.values(`SELECT QueryStringKey || QStringName FROM MVQStringName`)).toEqual(['2sku']);
  expect(t.rows('SELECT 1 FROM SVQStringName UNION SELECT 1 FROM LinkSVQStringName')).toEqual([]);
});

test("Crawler: the file's entries for each site, in its order", async () => {
  const { t, save } = await synchronized();
  await t.addSite({ name: 'Blog' });
  await save({ restoredCrawlers: ['ALPHA'] });
  expect(t.values('SELECT SiteID || CrawlerString FROM Crawler')).toEqual([
    '1zetabot',
    '1alphabot',
    '2zetabot',
    '2alphabot',
  ]);
  expect(loadSiteRules(t.workspace.warehouse, 1).crawlers).toMatchObject([
    { name: 'Zeta', kind: 'Search engine', restored: false },
    { name: 'Alpha', restored: true },
  ]);
});

test('the rules come back from the warehouse alone', async () => {
  const { t, site } = await synchronized();
  await t.call('sites.remove', { siteId: site.id });
  const { restoredCrawlers: _, ...expected } = site;
  expect(loadSiteRules(t.workspace.warehouse, site.id)).toMatchObject(expected);
});

test('a rule keeps its id through removal, and shares it with a default crawler of its name', async () => {
  const { t, save } = await synchronized();
  const idsWith = async (...names: string[]) => {
    await save({ exclusions: names.map((name) => ({ category: 'crawler', name, applicationIds: null })) });
    return loadSiteRules(t.workspace.warehouse, 1).exclusions.map(({ id }) => id);
  };
  const [probe, zeta] = await idsWith('Probe', 'zeta');
  expect(t.values(`SELECT RuleID FROM Crawler WHERE Name = 'Zeta'`)).toEqual([zeta]);
  expect(await idsWith('Another')).not.toContain(probe);
  expect(t.values(`SELECT Name FROM Rule WHERE RuleID = ${probe}`)).toEqual(['Probe']);
  expect(await idsWith('PROBE')).toEqual([probe]);
});

test('removed sites and applications keep their names', async () => {
  const { t, site, save } = await synchronized();
  await save({ applications: site.applications.slice(0, 1), servers: [] });
  expect(t.values('SELECT Name || IsRemoved FROM SiteURL')).toEqual(['Root0', 'Store1']);
  expect(loadSiteRules(t.workspace.warehouse, 1)).toMatchObject({ applications: [{ name: 'Root' }], servers: [] });
  await t.call('sites.remove', { siteId: 1 });
  synchronizeIfStale(t.workspace);
  expect(t.values('SELECT SiteName || IsRemoved FROM Site')).toEqual(['Shop1']);
  expect(listSiteIds(t.workspace.warehouse)).toEqual([]);
});

test('it can be repeated, and runs by itself only when stale', async () => {
  const { t } = await synchronized();
  const everything = () => TABLE_NAMES.map((table) => t.rows(`SELECT * FROM ${table}`));
  const before = everything();
  await t.call('sync.run', {});
  synchronizeIfStale(t.workspace);
  expect(everything()).toEqual(before);
  expect(t.values('SELECT Status FROM TaskHistory')).toEqual(['completed', 'completed']);

  appendFileSync(t.workspace.crawlerFile, 'Beta = betabot\n');
  expect(isInSync(t.workspace)).toBe(false);
  synchronizeIfStale(t.workspace);
  expect(isInSync(t.workspace)).toBe(true);
  await t.call('sites.save', { siteId: 1, patch: { settings: { retryCount: 1 } } });
  expect(await t.call('sync.status', {})).toEqual({ inSync: false });
});

test('a failure changes nothing and is recorded; a second writer is refused', async () => {
  const { t, save } = await synchronized();
  t.workspace.warehouse.exec(`CREATE TRIGGER Fail BEFORE DELETE ON Exclusion BEGIN SELECT RAISE(ABORT, 'broken'); END`);
  await expect(save({ name: 'Renamed', exclusions: [] })).rejects.toThrow('broken');
  expect(t.values('SELECT SiteName FROM Site')).toEqual(['Shop']);
  expect(t.values('SELECT Status FROM TaskHistory')).toEqual(['completed', 'failed']);
  expect(isInSync(t.workspace)).toBe(false);
  await expect(asWriter(t.workspace, () => t.call('sync.run', {}))).rejects.toThrow('Another import or task');
});
