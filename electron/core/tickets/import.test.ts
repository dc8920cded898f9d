import { EncryptJWT } from 'jose';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { messageOf } from '../../../shared/errors.ts';
import { ticketNotes } from '../../../shared/identification.ts';
import { TestCli } from '../../cli/testing/runCli.ts';
import { NINE, TestSite, w3c, type TestHit } from '../testing/logs.ts';
import { formsTicket, machineKeyElement, testKey } from '../testing/tickets.ts';
import { keyFilePath } from './keyFile.ts';

const [OLD, NEW, UNKNOWN] = ['old', 'new', 'unknown'].map((seed) => testKey(seed));
const WHERE = { key: 'here', trust: 'there' };
const SECRET = Buffer.from(testKey('jwe').decryptionKey, 'hex');

const jwe = (sub) => new EncryptJWT({ sub }).setProtectedHeader({ alg: 'dir', enc: 'A256GCM' }).encrypt(SECRET);
const log = (hits: TestHit[]) =>
  w3c(hits.map((hit, at) => ({ time: NINE + at, client: `192.0.2.${at % 250}`, ...hit })));
const signedIn = (tickets: string[]) => log(tickets.map((ticket) => ({ cookie: `MSCSAuth=${ticket}` })));
const ids = (site: TestSite) => site.values('SELECT RegisteredUserID FROM VisitInfo ORDER BY FirstTimeStamp');

function addKey(site: TestSite, name, key) {
  const pasted = Buffer.isBuffer(key)
    ? { kind: 'jwe' as const, text: key.toString('base64') }
    : { kind: 'machineKey' as const, text: machineKeyElement(key) };
  return site.call('keys.save', { siteId: site.config.id, changes: [{ action: 'add', name, ...pasted }] });
}

test('a key rolled in mid-log, renewals and a move to JWE give one user and one visit', async () => {
  const site = await TestSite.create();
  site.tuning = { chunkBytes: 4096, workers: 1, chunksAhead: 4 };
  for (const [name, key] of Object.entries({ OLD, NEW, SECRET })) await addKey(site, name, key);
  const tickets = Array.from({ length: 60 }, (_, at) =>
    at < 30 ? formsTicket(OLD, '{U1}', 'Framework20SP2', 'sha1') : formsTicket(NEW, 'u1'),
  );
  const content = signedIn([...tickets, await jwe('U1')]);
  expect(await site.import(content)).toMatchObject({
    users: 1,
    tickets: { requests: 61, registeredRequests: 61, unopened: 0, unopenedRequests: 0 },
  });
  expect(ids(site)).toEqual(['u1']);
  const explained = await site.call('excludes.explain', {
    siteId: site.config.id,
    hit: { line: signedIn([tickets[0]]) },
  });
  expect(explained.user).toMatchObject({ registeredId: 'u1', userKey: site.values('SELECT UserKey FROM LogUser')[0] });
});

test('unopened tickets are counted once across files, and a later key opens them by reapplying', async () => {
  const site = await TestSite.create();
  const [first, renewed, foreign] = [formsTicket(OLD, 'u1'), formsTicket(OLD, 'u1'), formsTicket(UNKNOWN, 'u2')];
  const result = await site.importPaths([
    site.write('a.log', signedIn([first, first, renewed])),
    site.write('b.log', log([{ cookie: `x=1; MSCSAuth=${first}` }, { cookie: `MSCSProfile=P; MSCSAuth=${foreign}` }])),
  ]);
  expect(result).toMatchObject({ users: 3, tickets: { registeredRequests: 0, unopened: 4, unopenedRequests: 5 } });
  expect(ticketNotes(result, WHERE)).toEqual([expect.stringContaining('4 distinct tickets, in 5 requests')]);

  await addKey(site, 'Old', OLD);
  expect(ids(site)).toEqual([null, null, null]);
  const reapplied = await site.call('imports.reapply', { siteId: site.config.id });
  expect(reapplied.result).toMatchObject({ users: 2, tickets: { unopened: 2, unopenedRequests: 1 } });
  expect(ids(site)).toEqual(['u1', null]);
});

test('Autocookie off tells visitors apart but names nobody, and a cookieless log has no tickets', async () => {
  const site = await TestSite.create();
  await addKey(site, 'New', NEW);
  const result = await site.import(
    log(['u1', 'u1', 'u2'].map((id) => ({ query: `MSCSAuth=${formsTicket(NEW, id)}` }))),
  );
  expect(result).toMatchObject({ users: 2, ticketsInQuery: 3, tickets: { registeredRequests: 0, unopened: 0 } });
  expect(ticketNotes(result, WHERE)).toEqual([expect.stringContaining('VisitsByUser will be empty')]);
  expect(ids(site)).toEqual([null, null]);

  await site.save({ settings: { trustQueryTickets: true } });
  expect((await site.call('imports.reapply', { siteId: site.config.id })).result.ticketsInQuery).toBe(0);
  expect(ids(site)).toEqual(['u1', 'u2']);

  expect(await site.import(log([{ userName: 'kim' }, {}]))).toMatchObject({
    identifiedBy: { cookie: 0, userName: 1, ipAndAgent: 1 },
    tickets: { requests: 0 },
  });
});

test('explaining a hit reads the key file only if it has a ticket', async () => {
  const site = await TestSite.create();
  writeFileSync(keyFilePath(site.workspace, site.config.id), 'damaged');
  const explain = (line) => site.call('excludes.explain', { siteId: site.config.id, hit: { line } });
  expect((await explain(log([{}]))).outcome).toBe('request');
  await expect(explain(signedIn(['a']))).rejects.toThrow('is damaged');
});

test('the key file is private to its owner and its site, is no log, and goes with the site', async () => {
  const site = await TestSite.create();
  const path = keyFilePath(site.workspace, site.config.id);
  await addKey(site, 'Old', OLD);
  await expect(addKey(site, 'Again', OLD)).rejects.toThrow('already on the ring, as "Old"');
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(await site.call('keys.list', { siteId: (await site.addSite({ name: 'Other' })).id })).toEqual([]);
  const { files } = await site.importPaths([site.workspace.directory]);
  expect(files.find((file) => file.path === path)).toMatchObject({
    status: 'skipped',
    message: "It is one of the workspace's own files.",
  });
  await site.call('sites.remove', { siteId: site.config.id });
  expect(existsSync(path)).toBe(false);
});

test('no key or undecrypted cookie is in a database, an export, a reply or a message', async () => {
  const site = await TestSite.create({ settings: { customCookies: ['visitor'] } });
  const siteId = site.config.id;
  const cli = new TestCli(site.workspace.directory);
  const cookies = [formsTicket(NEW, 'u1'), formsTicket(UNKNOWN, 'u2'), await jwe('u3'), 'Q7RkZp2LmW9xTv4B'];
  const logPath = site.write(
    'a.log',
    log(
      cookies.flatMap((value) => [
        { cookie: `MSCSAuth=${value}` },
        { cookie: `visitor=${value}`, path: `/(F(${value}))/a` },
        { query: `MSCSAuth=${value}`, referrer: `https://example.org/?MSCSAuth=${value}` },
        { query: `MSCSAuth=${value}`, status: 404 },
      ]),
    ) + `broken MSCSAuth=${cookies[0]}\r\n`,
  );
  const said: unknown[] = [];
  const refusal = async (work: Promise<unknown>) => said.push(await work.then(() => expect.unreachable(), messageOf));

  const added = await cli.start(['key', 'add', 'New', '--cookie', '.ASPXAUTH'], machineKeyElement(NEW)).finished;
  const tested = await cli.start(['key', 'test'], `Cookie: a=1; .ASPXAUTH=${cookies[0]}\n`).finished;
  const misplaced = await cli.start(['key', 'add', OLD.decryptionKey], machineKeyElement(OLD)).finished;
  expect([added, tested, misplaced].map(({ status }) => status)).toEqual([0, 0, 1]);
  expect([added.stderr, tested.stderr]).toEqual(['', '']);
  expect(tested.stdout).toContain('The user ID is u1.');
  said.push(added, tested, misplaced, await addKey(site, 'Tokens', SECRET));
  const imported = await cli.run('import', logPath);
  expect(imported.stdout).toContain('No key opened 2 distinct tickets, in 4 requests');
  said.push(imported, await site.call('imports.list', {}), await site.call('sites.all', {}));
  expect(ids(site)).toEqual(expect.arrayContaining(['u1', 'u3']));
  for (const cookie of cookies) said.push(await site.call('keys.test', { siteId, cookie: `${cookie}==` }));
  await refusal(site.call('keys.check', { kind: 'jwe', text: `{"kty":"oct","k":${SECRET.toString('hex')}` }));
  const exported = join(site.directory, 'settings.json');
  await site.call('settingsFile.export', { siteId, file: exported });

  const keyFile = keyFilePath(site.workspace, siteId);
  await refusal(site.call('packages.read', { file: keyFile }));
  writeFileSync(keyFile, readFileSync(keyFile, 'utf8').replace('"validationKey": "', '"validationKey": x'));
  await refusal(site.importPaths([logPath]));
  expect(said.at(-1)).toContain(`The key file ${keyFile} is damaged.`);
  await refusal(site.call('imports.reapply', { siteId }));
  await refusal(addKey(site, 'Old', OLD));

  const { directory } = site.workspace;
  const paths = readdirSync(directory).map((name) => join(directory, name));
  const files = [...paths.filter((path) => path !== keyFile), exported].map((path) => readFileSync(path, 'latin1'));
  const everything = [...files, JSON.stringify(said)].join().toLowerCase();
  const keys = [NEW.validationKey, NEW.decryptionKey, OLD.decryptionKey, SECRET.toString('hex')];
  const spellings = [
    ...keys,
    ...keys.map((hex) => Buffer.from(hex, 'hex').toString('latin1')),
    SECRET.toString('base64'),
  ];
  for (const secret of [...spellings, ...cookies]) {
    for (const piece of [secret.slice(0, 8), secret.slice(-8)])
      expect(everything.includes(piece.toLowerCase())).toBe(false);
  }
}, 60_000);
