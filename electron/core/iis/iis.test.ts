import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatBinding } from '../../../shared/topology.ts';
import { applicationHost, IIS_PASSWORD } from '../testing/applicationHost.ts';
import { TestSite, w3c } from '../testing/logs.ts';

const CONFIG = applicationHost();
const list = (site, content) => site.call('iis.list', { path: site.write('a.config', content) });
const read = (site, content, names = ['Storefront'], machine = '') =>
  site.call('iis.read', { siteId: site.config.id, path: site.write('a.config', content), names, machine });

test('sites come with their applications, bindings, log folders and default documents', async () => {
  const sites = await list(await TestSite.create(), CONFIG);
  expect(sites.map((site) => ({ ...site, bindings: site.bindings.map(formatBinding) }))).toMatchObject([
    {
      name: 'Storefront',
      roots: ['/', '/shop'],
      bindings: ['https/*:443:www.example.com', 'http/[2001:db8::1]:8080:', 'http/*:80:*.example.com'],
      logDirectory: 'C:\\inetpub\\logs\\LogFiles\\W3SVC1',
      logType: 'w3c',
      indexFiles: ['Default.htm', 'home.aspx'],
      notes: [expect.stringContaining('net.tcp are left out')],
    },
    {
      name: 'R&D',
      bindings: ['http/*:81:'],
      logDirectory: expect.stringMatching(/^C:\\Windows\\Logs\\W3SVC12$/i),
      logType: 'ncsa',
      indexFiles: ['Default.htm', 'iisstart.htm'],
      notes: [expect.stringContaining('switched off')],
    },
    { name: 'Uploads', bindings: [], notes: [expect.stringContaining('no HTTP or HTTPS binding')] },
  ]);
});

test('a BOM, UTF-16 and CRLF change nothing', async () => {
  const site = await TestSite.create();
  const text = `\ufeff${CONFIG.replaceAll('\n', '\r\n')}`;
  for (const content of [text, Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    expect(await list(site, content)).toEqual(await list(site, CONFIG));
  }
});

test.each([
  [/<siteDefaults>.*/, '', 'C:\\inetpub\\logs\\LogFiles\\W3SVC1', 'net.tcp'],
  ['%systemDRIVE%', '\\\\files\\iis', '\\\\files\\iis\\inetpub\\logs\\LogFiles\\W3SVC1', 'net.tcp'],
  ['%systemDRIVE%', '%No_Such_Variable%', '', '%No_Such_Variable%'],
  ['"W3C"', '"Custom"', '', 'custom module'],
  ['"W3C"', '"W3C" logTargetW3C="ETW"', 'C:\\inetpub\\logs\\LogFiles\\W3SVC1', 'ETW'],
  ['<log />', '<log logInUTF8="false" />', 'C:\\inetpub\\logs\\LogFiles\\W3SVC1', 'code page'],
  ['<log />', '<log centralLogFileMode="CentralBinary" />', '', 'binary'],
  [
    '<log />',
    '<log centralLogFileMode="CentralW3C"><centralW3CLogFile directory="E:\\L" /></log>',
    'E:\\L\\W3SVC',
    'share one log',
  ],
])('with %s as %s the log folder is %s', async (old, replacement, folder, note) => {
  const [first] = await list(await TestSite.create(), CONFIG.replace(old, replacement));
  expect(first.logDirectory).toBe(folder);
  expect(first.notes.join()).toContain(note);
});

test('what was read imports, and no password is stored', async () => {
  const site = await TestSite.create();
  const hits = [{ path: '/shop/home.aspx' }, { host: 'a.example.com', port: 80 }, { host: 'example.org' }];
  site.write('logs/W3SVC1/u_ex260302.log', w3c(hits));
  const result = await read(site, applicationHost(join(site.directory, 'logs')));
  expect((await site.importPaths([])).outcomes).toMatchObject({ request: 2, otherSite: 1 });
  expect(site.values(`SELECT Application || ' ' || Path FROM RequestLog ORDER BY 1`)).toEqual([
    'Root /',
    'shop /shop/',
  ]);
  expect(JSON.stringify(result)).not.toContain(IIS_PASSWORD);
  for (const name of readdirSync(site.workspace.directory).filter((file) => /\.db(-wal)?$/.test(file))) {
    expect(readFileSync(join(site.workspace.directory, name)).includes(IIS_PASSWORD)).toBe(false);
  }
});

test("reading again updates, keeps the admin's edits, and tells machines apart", async () => {
  const site = await TestSite.create();
  const [server] = (await read(site, CONFIG)).site.servers;
  expect((await read(site, CONFIG)).changes).toEqual([]);
  const renamed = await read(site, CONFIG.replace('"Storefront"', '"New"').replace('*:443', '*:444'), ['New']);
  expect(renamed.changes).toEqual(['Updated the server "Storefront".']);
  expect(renamed.site.servers[0].bindings[0].port).toBe(444);

  const edited = { ...server, logDirectory: site.directory, logCodePage: 'windows-1252', machine: 'WEB1' };
  await site.save({ servers: [edited] });
  expect((await read(site, CONFIG)).site.servers).toEqual([edited]);
  const farm = (await read(site, CONFIG, ['Storefront'], 'WEB2')).site;
  expect(farm.servers.map(({ name }) => name)).toEqual(['Storefront', 'Storefront (WEB2)']);
  expect(farm.applications.map(({ root }) => root)).toEqual(['/', '/shop']);
});

test.each([
  [`"${IIS_PASSWORD}"`, `"a&${IIS_PASSWORD};"`, /line 5, .*entity isn't defined/],
  [`"${IIS_PASSWORD}"`, `"${IIS_PASSWORD}<"`, /line 5, .*Unescaped/],
  [`"${IIS_PASSWORD}"`, `"a"><${IIS_PASSWORD}"`, /line 5, .*Unclosed start tag/],
  ['</sites>', '', /line 30, .*Missing end tag/],
  ['id="12"', 'id="x"', /line 20: A site's id/],
  [' id="12"', '', /line 20: <site> has no id/],
  ['R&amp;D', 'STOREFRONT', /line 20: Another site/],
  [':81:', '*:99999:', /line 22: 99999 is not a port/],
  ['"ncsa"', '"xml"', /line 23: logFormat must be one of/],
  [/<configuration>([^]*)Storefront/, '<!DOCTYPE c [<!ENTITY e "x">]><configuration>$1&e;', /line 10, .*entity/],
  [/<sites>[^]*<\/sites>/, '', /lists no IIS sites/],
  ['<log />', '<a>'.repeat(200_000), /too deeply/],
])('broken config %# names the place and changes nothing', async (old, replacement, message) => {
  const site = await TestSite.create();
  const error = await read(site, CONFIG.replace(old, replacement)).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain(IIS_PASSWORD);
  expect(await site.call('sites.get', { siteId: site.config.id })).toEqual(site.config);
});

test('a folder, a missing or huge file, and a site that is no web site are refused', async () => {
  const site = await TestSite.create();
  const huge = site.write('huge.config', '');
  truncateSync(huge, 33e6);
  await expect(site.call('iis.list', { path: huge })).rejects.toThrow('larger than 32 MB');
  await expect(site.call('iis.list', { path: site.directory })).rejects.toThrow('not a file');
  await expect(site.call('iis.list', { path: `${huge}x` })).rejects.toThrow('no such file');
  await expect(read(site, CONFIG, ['Storefront', 'Uploads'])).rejects.toThrow('no web site');
});
