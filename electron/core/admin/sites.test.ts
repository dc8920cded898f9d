import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import type { SitePatch } from '../../../shared/site.ts';
import { DEFAULT_SERVER } from '../../../shared/topology.ts';
import { TestWorkspace } from '../testing/testWorkspace.ts';

const app = (name: string, root: string) => ({ name, root, host: '', truncateTopDirectory: false });
const server = { ...DEFAULT_SERVER, name: 'Web' };

test('a new site has Root and the default file types', async () => {
  const t = new TestWorkspace();
  const classic = await t.call('sites.add', { name: ' Old ', timeZone: 'asia/tokyo', classicFileTypes: true });
  expect(classic).toMatchObject({ name: 'Old', applications: [app('Root', '/')] });
  expect(classic.settings).toEqual({ ...DEFAULT_SETTINGS, timeZone: 'Asia/Tokyo' });
  expect(classic.exclusions.map(({ name }) => name)).toEqual(['.gif', '.jpg', '.jpeg', '.css', '.cdf']);
  expect((await t.addSite()).exclusions).toHaveLength(20);
  await expect(t.addSite({ name: 'OLD' })).rejects.toThrow('already named');
  expect(await t.call('sites.list', {})).toHaveLength(2);
});

test('what is saved is normalised, and choices are stored by position', async () => {
  const t = new TestWorkspace();
  const site = await t.addSite({
    settings: { goodMethods: ['get', 'GET', 'Head'], overlapAction: 'stopImport', timeZone: undefined },
    applications: [app('Shop', 'shop/')],
    servers: [{ ...server, logCodePage: 'Latin1' }],
    exclusions: [{ category: 'fileType', name: '*.pdf', applicationIds: null }],
  });
  expect(site).toMatchObject({
    settings: { goodMethods: ['GET', 'HEAD'], timeZone: 'UTC' },
    applications: [{ root: '/shop' }],
    servers: [{ logCodePage: 'windows-1252' }],
    exclusions: [{ name: '.pdf' }],
  });
  const stored = t.workspace.admin.prepare('SELECT s_Value FROM ResourceProps WHERE s_PropertyName = ?').pluck();
  expect(
    ['IfOverlapDetected', 'WhenImportIsComplete', 'IdleTmeBeforeVisitEnds'].map((name) => stored.get(name)),
  ).toEqual(['2', '0', '30']);
});

const host = (name: string, applicationIds: number[] | null = null) => ({
  category: 'host' as const,
  name,
  applicationIds,
});

test.each<[string, SitePatch]>([
  ['already named', { name: 'other' }],
  ['already named', { applications: [app('A', '/a'), app('a', '/b')] }],
  ['already at /a', { applications: [app('A', '/a'), app('B', 'A/')] }],
  ['no longer part', { applications: [{ ...app('A', '/a'), id: 1 }] }],
  ['already named', { servers: [server, server] }],
  ['code page', { servers: [{ ...server, urlCodePage: 'klingon' }] }],
  ['already', { exclusions: [host('a.example'), host('A.example')] }],
  ['at least one application', { exclusions: [host('a.example', [])] }],
  ['does not have', { exclusions: [host('a.example', [1])] }],
  ['before "="', { queryParameters: [{ name: 'a=1', multiValued: false, applicationIds: null }] }],
])('a patch that is refused changes nothing: %s', async (message, patch) => {
  const t = new TestWorkspace();
  await t.addSite({ name: 'Other' });
  const site = await t.addSite();
  const saving = t.call('sites.save', { siteId: site.id, patch: { settings: { retryCount: 9 }, ...patch } });
  await expect(saving).rejects.toThrow(message);
  expect(await t.call('sites.get', { siteId: site.id })).toEqual(site);
});

test('removing an application narrows or removes its rules, and never widens them', async () => {
  const t = new TestWorkspace();
  const { id: siteId, applications } = await t.addSite({ applications: [app('A', '/a'), app('B', '/b')] });
  const [a, b] = applications.map(({ id }) => id);
  const exclusions = [host('all'), host('both', [a, b]), host('only-b', [b])];
  const queryParameters = [{ name: 'q', multiValued: false, applicationIds: [b] }];
  await t.call('sites.save', { siteId, patch: { exclusions, queryParameters } });
  const site = await t.call('sites.save', { siteId, patch: { applications: [applications[0]] } });
  expect(site.exclusions).toEqual([host('all'), host('both', [a])]);
  expect(site.queryParameters).toEqual([]);
});

test('ids are never reused', async () => {
  const t = new TestWorkspace();
  const first = await t.addSite({ servers: [server] });
  await t.call('sites.remove', { siteId: first.id });
  await expect(t.call('sites.get', { siteId: first.id })).rejects.toThrow('no longer exists');
  expect(t.workspace.admin.prepare('SELECT * FROM ResourceProps').all()).toEqual([]);
  const second = await t.addSite({ servers: [server] });
  expect([second.id, second.applications[0].id, second.servers[0].id]).toEqual([2, 2, 2]);
});
