import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SERVER } from '../../../shared/topology.ts';
import { TestSite, w3c } from '../testing/logs.ts';
import { Workspace } from '../workspace.ts';

test('the preview names each change, writes nothing, and is empty after the run', async () => {
  const t = await TestSite.create();
  const [first] = await t.call('sync.preview', {});
  expect(first.changes).toEqual([
    'Add the site',
    'Add 1 application: Root',
    'Add 20 file type exclusions: .gif, .jpg, .jpeg, .css, .cdf, .png and 14 more',
    expect.stringMatching(/^Add 1,\d{3} default crawlers: .* more$/),
  ]);
  expect([t.count('Site'), t.count('TaskHistory')]).toEqual([0, 0]);
  await t.call('sync.run', {});

  await t.save({
    name: 'Store',
    settings: { visitTimeoutMinutes: 20, weekStartDay: 1 },
    applications: [{ ...t.config.applications[0], host: 'example.com' }],
    servers: [{ ...DEFAULT_SERVER, name: 'web1' }],
    exclusions: t.config.exclusions.slice(1),
    queryParameters: [{ name: 'q', multiValued: false, applicationIds: [1] }],
    restoredCrawlers: ['googlebot', 'Not in the list'],
  });
  appendFileSync(t.workspace.crawlerFile, 'Acme = AcmeProbe\n');
  expect((await t.call('sync.preview', {}))[0].changes).toEqual([
    'Rename the site from Shop to Store',
    'Minutes of idle time before a visit ends: from 30 to 20',
    'First day of the week: from Sunday to Monday',
    'Change the application Root: host name from any to example.com',
    'Add 1 web server: web1',
    'Remove 1 file type exclusion: .gif',
    'Add 1 query parameter: q',
    'Add 1 restored crawler: Googlebot',
    'Add 1 default crawler: Acme',
  ]);
  await t.call('sync.run', {});
  expect(await t.call('sync.preview', {})).toEqual([]);

  await t.call('sites.remove', { siteId: 1 });
  expect(await t.call('sync.preview', {})).toEqual([
    { site: 'Store', changes: ['Remove the site; its imported data stays'] },
  ]);
});

test('a broken Crawler.ini gives place and cause, and changes nothing', async () => {
  const t = await TestSite.create();
  await t.call('sync.run', {});
  const crawlers = t.count('Crawler');
  await t.save({ name: 'Store' });
  writeFileSync(t.workspace.crawlerFile, '[Monitoring]\nAcmeProbe\n');
  for (const channel of ['sync.preview', 'sync.run'] as const) {
    await expect(t.call(channel, {})).rejects.toThrow('Crawler.ini, line 2: Write an entry as');
  }
  expect([t.values('SELECT SiteName FROM Site'), t.count('Crawler')]).toEqual([['Shop'], crawlers]);
  expect(await t.call('sync.status', {})).toEqual({ inSync: false });
});

test("the source properties have Commerce Server's names", async () => {
  const t = await TestSite.create({
    servers: [{ ...DEFAULT_SERVER, name: 'web1' }],
    exclusions: [
      { category: 'host', name: 'a.example', applicationIds: null },
      { category: 'fileType', name: '.pdf', applicationIds: null },
      { category: 'fileExpression', name: '/a', applicationIds: null },
    ],
    queryParameters: [{ name: 'q', multiValued: false, applicationIds: null }],
  });
  const expected =
    `WhenImportIsComplete ExcludeCrawlers i_QSSaveWithUri UseCookiesForInferences MultipleUsersUseTheSameName
    UseUPMCookiesForInferences s_InfNames IfOverlapDetected MinutesRecordsOverlap TimeZone IdleTmeBeforeVisitEnds
    RetryCount RetryExhaustAction g_nStartDayOfWeek s_WebServerName s_LogFileDirectory s_LogType s_WebServerMachine
    s_LogFileCodePage s_URLEncodingCodePage s_DirectoryIndexFiles LocalDomainDnsServer s_ServerBindings
    s_ExFileExpressions s_ExFileTypes s_ExHosts TruncateTopDir s_NonSecureHostname s_VirtualRootName s_QSName
    s_OSApplicationList`.split(/\s+/);
  const names = t.workspace.admin.prepare('SELECT s_PropertyName FROM ResourceProps').pluck().all();
  expect(names).toEqual(expect.arrayContaining(expected));
});

test('after admin.db is lost, a new site inherits no data', async () => {
  const t = await TestSite.create();
  await t.import(w3c([{ path: '/old' }]));
  t.workspace.close();
  rmSync(join(t.workspace.directory, 'admin.db'));
  const workspace = new Workspace(t.workspace.directory);
  onTestFinished(() => workspace.close());

  const site = await t.call('sites.add', { name: 'Blog', timeZone: 'UTC', classicFileTypes: true }, { workspace });
  expect(site).toMatchObject({ id: 2, applications: [{ id: 2 }] });
  await t.call('sync.run', {}, { workspace });
  expect(workspace.warehouse.prepare('SELECT SiteName FROM RequestLog').pluck().all()).toEqual(['Shop']);
});
