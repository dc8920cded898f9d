import { CompactEncrypt, EncryptJWT, SignJWT } from 'jose';
import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import type { SiteRules } from '../siteRules.ts';
import { formsTicket, machineKeyElement, testKey } from '../testing/tickets.ts';
import { TicketReader } from '../users/tickets.ts';
import { applyKeyChanges } from './changes.ts';
import { KeyRing } from './keyRing.ts';
import { formsCookieName, parseMachineKey } from './machineKeyText.ts';

const KEY = testKey('live');
const ELEMENT = machineKeyElement(KEY);

function ringOf(text, kind: 'machineKey' | 'jwe' = 'machineKey', claim?) {
  return new KeyRing(applyKeyChanges([], [{ action: 'add', name: 'Live', kind, text, claim }]));
}

function urlToken(hex) {
  const base64 = Buffer.from(hex, 'hex').toString('base64url');
  return base64 + ((4 - (base64.length % 4)) % 4);
}

test.each([16, 24, 32])('every mode, signature and spelling opens with a %i-byte AES key', async (bytes) => {
  const key = testKey('live', bytes);
  const ring = ringOf(machineKeyElement(key));
  for (const mode of ['Framework45', 'Framework20SP2']) {
    for (const hash of ['sha1', 'sha256', 'sha384', 'sha512']) {
      for (const name of ['Zoë', 'x'.repeat(200)]) {
        const hex = formsTicket(key, name, mode, hash);
        for (const ticket of [hex, hex.toLowerCase(), urlToken(hex)]) expect((await ring.open(ticket))?.id).toBe(name);
      }
    }
  }
});

test.each(['Framework45', 'Framework20SP2'])('a wrong key or a changed %s ticket gives no ID', async (mode) => {
  const ticket = formsTicket(KEY, 'u1', mode);
  const ring = ringOf(ELEMENT);
  for (let at = 0; at < ticket.length; at++) {
    expect(await ring.open(ticket.slice(0, at) + (ticket[at] === '0' ? '1' : '0') + ticket.slice(at + 1))).toBeNull();
    expect(await ring.open(ticket.slice(0, at))).toBeNull();
  }
  for (const half of ['validationKey', 'decryptionKey']) {
    expect(await ringOf(machineKeyElement({ ...KEY, [half]: testKey('other')[half] })).open(ticket)).toBeNull();
  }
});

test('a JWE opens with any spelling of its key, expired or not, and gives the chosen claim', async () => {
  const secret = Buffer.from('0123456789abcdef0123456789abcdef');
  const jwk = JSON.stringify({ kty: 'oct', k: secret.toString('base64url') });
  for (const enc of ['A256GCM', 'A128CBC-HS256']) {
    const header = { alg: 'dir', enc };
    const ticket = await new EncryptJWT({ sub: 'u1', uid: 42, exp: 1 }).setProtectedHeader(header).encrypt(secret);
    for (const text of [secret.toString('hex'), `"${secret.toString('base64')}"\r\n`, secret.toString(), jwk]) {
      expect((await ringOf(text, 'jwe').open(ticket))?.id).toBe('u1');
    }
    expect((await ringOf(jwk, 'jwe', 'uid').open(ticket))?.id).toBe('42');
    expect((await ringOf(jwk, 'jwe', 'constructor').open(ticket))?.id).toBe('');
    expect(await ringOf('f'.repeat(64), 'jwe').open(ticket)).toBeNull();
    expect(await ringOf(jwk, 'jwe').open(ticket.replace(/\.\.(.)/, (_, c) => `..${c === 'A' ? 'B' : 'A'}`))).toBeNull();

    const signed = await new SignJWT({ sub: 'u2' }).setProtectedHeader({ alg: 'HS256' }).sign(secret);
    const nested = await new CompactEncrypt(Buffer.from(signed)).setProtectedHeader(header).encrypt(secret);
    expect((await ringOf(jwk, 'jwe').open(nested))?.id).toBe('u2');
  }
});

test('each distinct ticket is tried once', async () => {
  const open = vi.spyOn(KeyRing.prototype, 'open');
  const keys = [{ kind: 'machineKey', name: 'live', addedAt: 0, ...parseMachineKey(ELEMENT) } as const];
  const reader = new TicketReader({ id: 1, settings: DEFAULT_SETTINGS } as SiteRules, () => keys);
  const values = [formsTicket(KEY, '{U1}'), 'junk'];
  const read = async (tickets) => {
    const holders = tickets.map((value) => reader.holderOf([{ name: 'a', value }], false));
    await reader.readWaiting();
    return holders;
  };
  await read([...values, ...values]);
  const holders = await read(values);
  expect(open).toHaveBeenCalledTimes(2);
  expect(holders.map(({ registeredId }) => registeredId)).toEqual(['u1', null]);
});

test('a machine key is read from a web.config, and as people paste it', () => {
  const config = `<?xml version="1.0"?><configuration><system.web><!-- ${machineKeyElement(testKey('old'))} -->
    <authentication mode="Forms"><forms name=".SHOP" /></authentication>${ELEMENT}</system.web></configuration>`;
  const wrapped = ELEMENT.replace(/[\dA-F]{40}/g, '$&\r\n  ');
  for (const text of [config, wrapped, ELEMENT.toLowerCase(), ELEMENT.replaceAll('"', '”'), ELEMENT.slice(0, -2)]) {
    expect(parseMachineKey(text)).toEqual({
      validationKey: KEY.validationKey.toLowerCase(),
      decryptionKey: KEY.decryptionKey.toLowerCase(),
    });
  }
  expect([config, ELEMENT].map(formsCookieName)).toEqual(['.SHOP', '.ASPXAUTH']);
});

test.each([
  ['is AutoGenerate', '<machineKey validationKey="AutoGenerate,IsolateApps" />'],
  ['missing, which means AutoGenerate', `<machineKey validationKey="${KEY.validationKey}" />`],
  ['has IsolateApps', ELEMENT.replace('" ', ',IsolateApps" ')],
  ['even number of hex digits', ELEMENT.replace('" ', 'G" ')],
  ['an AES key has', machineKeyElement(testKey('live', 8))],
  ['not AES', ELEMENT.replace('AES', '3DES')],
  ['validation is not', ELEMENT.replace('/>', 'validation="MD5" />')],
  ['commented out', `<!-- ${ELEMENT} -->`],
  ['several different', ELEMENT + machineKeyElement(testKey('other'))],
  ['another file', '<machineKey configSource="keys.config" />'],
  ['aspnet_regiis', '<machineKey configProtectionProvider="Rsa"><EncryptedData /></machineKey>'],
  ['no <machineKey>', KEY.decryptionKey],
])('a refusal says "%s", and quotes no key', (cause, text) => {
  expect(() => parseMachineKey(text)).toThrow(cause);
  expect(() => parseMachineKey(text)).not.toThrow(/[\da-f]{8}/i);
});
