import { UserError } from '../../../shared/errors.ts';
import { AES_KEY_BYTES, type MachineKey } from './storedKey.ts';

// What is pasted is often a fragment, which an XML parser would refuse in words that quote it.

const MIN_VALIDATION_DIGITS = 40;
const MAX_DIGITS = 1024;
/** With AES and 3DES as its validation, ASP.NET signs with SHA1. */
const VALIDATIONS = /^(sha1|aes|3des|hmacsha(256|384|512))$/i;

type Attributes = Partial<Record<string, string>>;

/** The attributes, by lower-case name, of each such element that is not commented out. */
function elements(text: string, name: string): Attributes[] {
  const tags = text.replace(/<!--.*?(?:-->|$)/gs, '').match(new RegExp(`<${name}\\b[^<>]*`, 'gi')) ?? [];
  return tags.map((tag) =>
    Object.fromEntries(
      tag
        .matchAll(/\b(\w+)\s*=\s*["'“”]([^"'“”]*)["'“”]/g)
        .map(([, attribute, value]) => [attribute.toLowerCase(), value.replace(/\s/g, '')]),
    ),
  );
}

function hexKey(attributes: Attributes, name: keyof MachineKey): string {
  const value = attributes[name.toLowerCase()]?.toLowerCase();
  if (!value || value.startsWith('autogenerate')) {
    throw new UserError(
      `${name} is ${value ? 'AutoGenerate' : 'missing, which means AutoGenerate'}: the server made a key of its own, which is not in web.config. Generate fixed keys in IIS Manager, under Machine Key. Tickets issued before that stay unopened.`,
    );
  }
  if (value.includes(',isolate')) {
    throw new UserError(
      `${name} has IsolateApps or IsolateByAppId, so ASP.NET alters it for each application and the key in use is not the one written. Remove that from web.config, and add the key then. Tickets issued before that stay unopened.`,
    );
  }
  if (value.length > MAX_DIGITS || !/^(?:[\da-f]{2})+$/.test(value)) {
    throw new UserError(`${name} must be an even number of hex digits, up to ${MAX_DIGITS}. Copy it again, whole.`);
  }
  return value;
}

function keyOf(attributes: Attributes): MachineKey {
  if (attributes.configsource) {
    throw new UserError('The <machineKey> element is in another file, which its configSource names. Use that file.');
  }
  if (attributes.configprotectionprovider) {
    throw new UserError('The <machineKey> element is encrypted. Decrypt a copy on the server with aspnet_regiis -pdf.');
  }
  const validationKey = hexKey(attributes, 'validationKey');
  const decryptionKey = hexKey(attributes, 'decryptionKey');
  if (!VALIDATIONS.test(attributes.validation ?? 'sha1')) {
    throw new UserError('Its validation is not one that Winnow reads: SHA1, HMACSHA256, HMACSHA384 or HMACSHA512.');
  }
  if (!/^(auto|aes)$/i.test(attributes.decryption ?? 'auto')) {
    throw new UserError('Its decryption is not AES, the only cipher that Winnow reads.');
  }
  if (validationKey.length < MIN_VALIDATION_DIGITS) {
    throw new UserError(`validationKey has fewer than ${MIN_VALIDATION_DIGITS} hex digits. Copy it again, whole.`);
  }
  if (!AES_KEY_BYTES.includes(decryptionKey.length / 2)) {
    throw new UserError(`decryptionKey has ${decryptionKey.length} hex digits, and an AES key has 32, 48 or 64.`);
  }
  return { validationKey, decryptionKey };
}

/** Reads a <machineKey> element, alone or in a web.config. */
export function parseMachineKey(text: string): MachineKey {
  const keys = elements(text, 'machineKey').map(keyOf);
  if (keys.length === 0) {
    throw new UserError(
      /<machineKey\b/i.test(text)
        ? 'The <machineKey> element is commented out. To add it anyway, give the element alone.'
        : 'There is no <machineKey> element. A site that has none, here or in a parent configuration, uses AutoGenerate, whose keys cannot be read.',
    );
  }
  if (new Set(keys.map((key) => JSON.stringify(key))).size > 1) {
    throw new UserError('There are several different <machineKey> elements. Add them one at a time.');
  }
  return keys[0];
}

/** The cookie that a web.config's <forms> element names, else ASP.NET's default. */
export function formsCookieName(text: string): string {
  return elements(text, 'forms').at(0)?.name?.slice(0, 128) || '.ASPXAUTH';
}
