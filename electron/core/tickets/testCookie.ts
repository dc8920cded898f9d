import { unescape } from 'node:querystring';
import type { CookieTest } from '../../../shared/contract/keys.ts';
import { UserError } from '../../../shared/errors.ts';
import { canonicalUserId } from '../users/tickets.ts';
import { formsTicketBytes } from './formsTicket.ts';
import { isDirectJwe } from './jweTicket.ts';
import { KeyRing } from './keyRing.ts';
import type { StoredKey } from './storedKey.ts';

const MAX_COOKIES = 200;
const MIN_FORMS_BYTES = 52;

/** The text is a value, name=value, or a whole Cookie header or field. */
function cookiesIn(text: string): { name: string | null; value: string }[] {
  return text
    .replace(/^\s*(set-)?cookie:/i, '')
    .replace(/[\s"]/g, '')
    .split(/;(?:\+|%20)*/, MAX_COOKIES)
    .filter(Boolean)
    .map((pair) => {
      const equals = pair.indexOf('=');
      return { name: equals > 0 ? pair.slice(0, equals) : null, value: unescape(pair.slice(equals + 1)) };
    });
}

function whyUnopened(values: string[], keys: readonly StoredKey[]): string {
  const isJwe = values.some(isDirectJwe);
  if (!isJwe && !values.some((value) => (formsTicketBytes(value)?.length ?? 0) >= MIN_FORMS_BYTES)) {
    return 'This is neither an ASP.NET Forms ticket nor a JWE with a direct key. As a ticket, it still tells users apart.';
  }
  return keys.some(({ kind }) => kind === (isJwe ? 'jwe' : 'machineKey'))
    ? 'No key opens it. It was made with another key or cipher, or has been changed or cut short.'
    : `It looks like ${isJwe ? 'a JWE, and the ring has no JWE key' : 'a Forms ticket, and the ring has no machine key'}.`;
}

export async function testCookie(text: string, keys: readonly StoredKey[]): Promise<CookieTest> {
  const cookies = cookiesIn(text);
  if (cookies.length === 0) throw new UserError('There is no cookie to test.');
  const ring = new KeyRing(keys);
  for (const { name: cookieName, value } of cookies) {
    const opened = await ring.open(value);
    if (!opened) continue;
    const { key, format } = opened;
    const registeredId = canonicalUserId(opened.id) || null;
    const lack = key.kind === 'jwe' ? `It has no user ID in the claim "${key.claim}".` : 'It names no user.';
    const message = `The key "${key.name}" opens it (${format}). ${registeredId ? `The user ID is ${registeredId}.` : lack}`;
    return { registeredId, key: key.name, cookieName, message };
  }
  const values = cookies.map(({ value }) => value);
  return { registeredId: null, key: null, cookieName: null, message: whyUnopened(values, keys) };
}
